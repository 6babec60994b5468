/** tsup's options for one of the published packages. */
export function libraryBuild(entry) {
  return {
    entry,
    format: 'esm',
    target: 'es2023',
    platform: 'neutral',
    sourcemap: true,
    clean: true,
    // Node refuses a JSON import that has no attribute, so a dependency's data is bundled.
    noExternal: [/\.json$/],
    // tsup sets `baseUrl`, which TypeScript 6 deprecates, and its worker cannot build incrementally.
    dts: {
      compilerOptions: { ignoreDeprecations: '6.0', incremental: false, tsBuildInfoFile: null },
    },
    esbuildOptions(options) {
      options.jsx = 'automatic';
    },
  };
}
