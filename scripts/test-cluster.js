import './install.js';
import { run } from './run.js';

// Some of the tests run the built command.
run('npx', 'turbo', 'run', 'build', '--filter=@farwatch/mock-api', '--output-logs=errors-only');
run('npm', 'run', 'test:cluster', '-w', '@farwatch/mock-api', '--', ...process.argv.slice(2));
