import { readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

export default {
  // An export that its own file uses is not dead.
  ignoreExportsUsedInFile: true,
  ignoreBinaries: ['micromamba', 'prlimit'],
  rules: { optionalPeerDependencies: 'off' },
  workspaces: {
    '.': {
      entry: ['scripts/*.{js,d.ts}'],
      // These run outside the workspace, on the packed packages.
      ignore: ['packaging/{hostApp,hydration}/**'],
      ignoreDependencies: [
        // The server's, repeated so that the packed command installs them. Vite uses `yaml` too.
        ...Object.keys(dependencies).filter((name) => name !== 'yaml'),
        // Named in strings.
        '@arethetypeswrong/cli',
        'babel-plugin-styled-components',
      ],
    },
    'apps/mock-api': {
      entry: ['bench/{main,loadCorpus}.ts', 'src/testing/cluster/apiProcess.ts'],
    },
    // Style sheets import the fonts, and `chromatic.js` runs its namesake.
    'apps/storybook': { ignoreDependencies: [/^@fontsource/, 'chromatic'] },
    'packages/ui': { ignoreDependencies: [/^@fontsource/] },
  },
};
