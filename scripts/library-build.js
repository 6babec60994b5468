import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve, sep } from 'node:path';
import { transformAsync } from '@babel/core';
import { build } from 'esbuild';

const SOURCE = /\.tsx?$/;

/** The modules that the entries reach, which leaves out stories, tests and their fixtures. */
async function modulesBehind(entries) {
  const { metafile } = await build({
    entryPoints: entries,
    bundle: true,
    packages: 'external',
    format: 'esm',
    outdir: 'dist',
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs).filter((path) => SOURCE.test(path));
}

/** Leaves imports between modules in place, with the whole file name that Node needs. */
const keepModulesApart = {
  name: 'keep-modules-apart',
  setup(bundler) {
    bundler.onResolve(
      { filter: /^\./ },
      async ({ path, kind, resolveDir, importer, pluginData }) => {
        if (kind === 'entry-point' || pluginData === keepModulesApart) return undefined;
        const found = await bundler.resolve(path, {
          kind,
          resolveDir,
          pluginData: keepModulesApart,
        });
        if (!SOURCE.test(found.path)) return undefined;
        const steps = relative(dirname(importer), found.path).split(sep).join('/');
        const file = steps.replace(SOURCE, '.js');
        return { path: file.startsWith('../') ? file : `./${file}`, external: true };
      },
    );
  },
};

/**
 * Without an id, a styled component's class depends on how many were defined before it. That differs
 * between a server, which loads them all, and a tree-shaken bundle, and then hydration fails.
 */
const nameStyledComponents = {
  name: 'name-styled-components',
  setup(bundler) {
    bundler.onLoad({ filter: SOURCE }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!source.includes("'styled-components'")) return undefined;
      const isJsx = path.endsWith('x');
      const { code } = await transformAsync(source, {
        filename: path,
        babelrc: false,
        configFile: false,
        sourceMaps: 'inline',
        parserOpts: { plugins: isJsx ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: [
          ['styled-components', { namespace: 'fw', displayName: false, minify: false, pure: true }],
        ],
      });
      return { contents: code, loader: isJsx ? 'tsx' : 'ts' };
    });
  },
};

/**
 * tsup's options for one of the published packages. Each module becomes one file: a bundler drops
 * an unused file whole, but cannot prove that a styled component within a file is safe to drop.
 */
export async function libraryBuild(entries) {
  return {
    entry: await modulesBehind(entries),
    format: 'esm',
    target: 'es2023',
    platform: 'neutral',
    sourcemap: true,
    clean: true,
    silent: true,
    // Node refuses a JSON import that has no attribute, so a dependency's data is bundled.
    noExternal: [/\.json$/],
    dts: {
      entry: entries,
      // tsup sets `baseUrl`, which TypeScript 6 deprecates, and its worker cannot build incrementally.
      compilerOptions: { ignoreDeprecations: '6.0', incremental: false, tsBuildInfoFile: null },
    },
    esbuildPlugins: [keepModulesApart, nameStyledComponents],
    esbuildOptions(options) {
      options.jsx = 'automatic';
      options.outbase = resolve('src');
      options.chunkNames = 'chunks/[name]-[hash]';
      // The packages ship their source.
      options.sourcesContent = false;
    },
  };
}
