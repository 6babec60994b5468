import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/run.js';
import { withPage } from '../browser.js';
import { folderOf, runIn } from '../workspace.js';

const HERE = join(ROOT, 'packaging/hydration');
const SOURCE = join(folderOf('ui'), 'src');

// React's server build is CommonJS, and requires Node's own modules.
const FOR_NODE = {
  format: 'esm',
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
};

const storyFiles = {
  name: 'story-files',
  setup(bundler) {
    bundler.onResolve({ filter: /^story-files$/ }, ({ path }) => ({ path, namespace: 'stories' }));
    bundler.onLoad({ filter: /./, namespace: 'stories' }, () => {
      const paths = readdirSync(SOURCE, { recursive: true })
        .filter((path) => path.endsWith('.stories.tsx'))
        .sort();
      const imports = paths.map(
        (path, index) => `import * as file${index} from ${JSON.stringify(join(SOURCE, path))};`,
      );
      const list = paths.map((_, index) => `file${index}`);
      return { contents: `${imports.join('')} export default [${list}];`, resolveDir: SOURCE };
    });
  },
};

/** Renders every story in Node, and hydrates it in a browser of another language and time zone. */
export async function checkHydration({ scratch }) {
  const folder = join(scratch, 'hydration');
  mkdirSync(folder);
  const bundle = (entry, outfile, platform) =>
    build({
      entryPoints: [join(HERE, entry)],
      outfile: join(folder, outfile),
      platform,
      ...(platform === 'node' && FOR_NODE),
      bundle: true,
      conditions: ['@farwatch/source'],
      alias: { '@storybook/test': join(HERE, 'storybookTest.cjs') },
      define: { 'process.env.NODE_ENV': '"development"' },
      loader: { '.css': 'empty' },
      plugins: [storyFiles],
      logLevel: 'error',
    });
  await Promise.all([
    bundle('server.js', 'server.mjs', 'node'),
    bundle('client.js', 'client.js', 'browser'),
  ]);
  await runIn(folder, process.execPath, 'server.mjs');
  const { pages, problems } = JSON.parse(readFileSync(join(folder, 'rendered.json'), 'utf8'));

  await withPage(
    { locale: 'de-DE', timezoneId: 'Pacific/Auckland', colorScheme: 'dark' },
    async (page) => {
      await page.route('**/*', (route) =>
        route.fulfill({ contentType: 'text/html', body: '<!doctype html><meta charset="utf-8">' }),
      );
      await page.goto('https://host.example/');
      await page.addScriptTag({ path: join(folder, 'client.js') });
      problems.push(...(await page.evaluate((all) => globalThis.hydrateAll(all), pages)));
    },
  );
  assert.ok(pages.length > 0, 'No stories were found.');
  assert.ok(problems.length === 0, problems.map((problem) => problem.slice(0, 4000)).join('\n\n'));
  return `${pages.length} stories render on a server and hydrate without a warning`;
}
