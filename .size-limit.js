import ui from './packages/ui/package.json' with { type: 'json' };

// What is loaded on demand, such as another language, is not part of the first download.
const leaveLazyImportsOut = {
  name: 'leave-lazy-imports-out',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path, external: true } : undefined,
    );
  },
};

const cost = (name, names, limit) => ({
  name,
  limit,
  path: 'packages/ui/dist/index.js',
  import: `{ ${names} }`,
  gzip: true,
  ignore: Object.keys(ui.peerDependencies),
  modifyEsbuildConfig: (config) => ({ ...config, plugins: [leaveLazyImportsOut] }),
});

export default [
  cost('badge', 'CvssBadge', '10 kB'),
  cost('badge and provider', 'CvssBadge, FarwatchProvider', '10 kB'),
];
