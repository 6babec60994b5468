import './install.js';
import { buildApps } from './run.js';

console.log('Building…');
buildApps();

// In this process, so that a signal to `npm start` reaches the server.
process.argv.splice(2, 0, 'serve', '--sample');
await import('../bin/farwatch.js');
