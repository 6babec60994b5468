import js from '@eslint/js';
import i18next from 'eslint-plugin-i18next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { boundaries } from './scripts/import-boundaries.js';

const tests = ['**/*.test.{ts,tsx}', '**/*.spec.ts'];

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/generated',
    '**/storybook-static',
    '**/test-results',
    '**/mockServiceWorker.js',
    'data',
    '.bench',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    // Resolvers take their types from the schema.
    ignores: [...tests, '**/*.stories.tsx', '**/resolvers.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{packages/ui,packages/api-client,apps/portal,apps/storybook}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['{packages/ui,apps/portal}/src/**/*.tsx'],
    ignores: [...tests, '**/*.stories.tsx'],
    plugins: { i18next },
    rules: { 'i18next/no-literal-string': 'error' },
  },
  {
    files: ['{packages/api-client,apps/portal}/src/**/*.{ts,tsx}'],
    ignores: ['packages/api-client/src/transport/refresh.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'invalidateQueries',
          message: 'Use refresh, which also repeats a first read that is under way.',
        },
      ],
    },
  },
  boundaries(tests),
);
