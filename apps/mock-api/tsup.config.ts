import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    cli: 'src/cli/main.ts',
    sourceRunner: 'src/modules/sources/runner.ts',
    uploadReader: 'src/modules/publishing/upload/readerProcess.ts',
    searchWorker: 'src/search/worker.ts',
  },
  format: 'esm',
  target: 'node20',
  clean: true,
  loader: { '.md': 'text' },
  noExternal: [/^@farwatch\//],
  esbuildOptions(options) {
    options.conditions = ['@farwatch/source'];
  },
});
