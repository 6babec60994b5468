import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { withPage } from '../browser.js';
import { folderOf, installIn, PACKAGES, runIn } from '../workspace.js';
import { driveHostApp } from './driveHostApp.js';

const LIBRARIES = [
  'react',
  'react-dom',
  'styled-components',
  'i18next',
  'react-i18next',
  '@tanstack/react-query',
  'typescript',
  'vite',
  '@types/react',
  '@types/react-dom',
];

// Plain Node, with no bundler to forgive an import that has no extension or attribute.
const RENDER = `
  import { readFileSync, writeFileSync } from 'node:fs';
  import { createRequire } from 'node:module';
  import '@farwatch/api-client';
  import { render } from './server/server.js';
  const { resolve } = createRequire(process.cwd() + '/');
  for (const file of ['api-client/schema.graphql', 'api-client/openapi.json', 'ui/locales/de-DE.json', 'ui/locales/en-US/core.json'])
    resolve('@farwatch/' + file);
  const parts = render();
  const page = readFileSync('dist/index.html', 'utf8');
  writeFileSync('dist/index.html', page.replace(/<!--(app|styles)-->/g, (_, name) => parts[name]));
`;

function copyExamples(folder) {
  const pages = [
    ...PACKAGES.map((name) => join(folderOf(name), 'README.md')),
    join(ROOT, 'docs/packages.md'),
  ];
  const examples = pages.flatMap((path) => [
    ...readFileSync(path, 'utf8').matchAll(/^```tsx?\r?\n(.*?)^```/gms),
  ]);
  examples.forEach(([, code], index) =>
    writeFileSync(join(folder, `src/example${index}.tsx`), code),
  );
  assert.ok(examples.length >= PACKAGES.length, 'The READMEs have lost their examples.');
  return examples.length;
}

export async function checkHostApp({ scratch, tarballs }) {
  const folder = join(scratch, 'host');
  cpSync(join(ROOT, 'packaging/hostApp'), folder, { recursive: true });
  const exampleCount = copyExamples(folder);
  await installIn(folder, await tarballs(), LIBRARIES);

  const vite = (...args) => runIn(folder, 'npx', '--no', '--', 'vite', 'build', ...args);
  // React reports a mismatched attribute only in its development build.
  writeFileSync(join(folder, '.env'), 'NODE_ENV=development\n');
  await Promise.all([
    runIn(folder, 'npx', '--no', '--', 'tsc'),
    vite('--minify', 'false').then(() => vite('--ssr', 'src/server.tsx', '--outDir', 'server')),
  ]);
  await runIn(folder, process.execPath, '--input-type=module', '--eval', RENDER);

  await withPage({ timezoneId: 'Pacific/Auckland' }, async (page, complaints) => {
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({
        path: join(folder, 'dist', pathname === '/' ? 'index.html' : pathname),
      });
    });
    await driveHostApp(page, 'https://host.example/', folder);
    assert.deepEqual(complaints, []);
  });
  return `an empty app installs, type-checks with ${exampleCount} examples, builds, hydrates and works`;
}
