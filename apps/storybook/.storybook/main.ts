import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { defaultClientConditions, mergeConfig } from 'vite';

const UI = join(import.meta.dirname, '../../../packages/ui');
const RECORDED = join(import.meta.dirname, '../public');
// Vitest runs widgets alone, and needs neither recordings nor prop tables.
const isVitest = Boolean(process.env.VITEST);

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: [
    '../../../packages/ui/src/**/*.stories.tsx',
    ...(isVitest ? [] : ['../src/**/*.mdx', '../src/**/*.stories.tsx']),
  ],
  staticDirs: existsSync(RECORDED) ? [RECORDED] : [],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  typescript: {
    // The type checker resolves a union from another package, which makes its control a list.
    reactDocgen: isVitest ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: join(UI, 'tsconfig.json'),
      include: [`${UI}/src/**/*.tsx`],
      exclude: [`${UI}/src/**/*.{stories,test}.tsx`],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // Of inherited props, React Aria's own are worth listing, and the DOM's hundreds are not.
      propFilter: ({ name, parent }) =>
        !parent?.fileName.includes('node_modules') ||
        /^(is[A-Z]\w+|on(Press|Change|OpenChange|Action)|value|href|children)$/.test(name),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      publicDir: false,
      resolve: { conditions: ['@farwatch/source', ...defaultClientConditions] },
      // "use client" means nothing in a static site, and each use would be reported.
      build: {
        chunkSizeWarningLimit: 4000,
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
