import type { CodegenConfig } from '@graphql-codegen/cli';

const config: CodegenConfig = {
  schema: 'src/*/schema.graphql',
  documents: ['src/*/fragments.graphql', 'src/**/*.ts', '!src/generated/**', '!src/**/*.test.ts'],
  ignoreNoDocuments: true,
  config: { enumsAsTypes: true, useTypeImports: true, skipTypename: true, immutableTypes: true },
  generates: {
    'src/generated/schema.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        avoidOptionals: { field: true },
        defaultScalarType: 'unknown',
        contextType: 'unknown',
      },
    },
    'src/generated/typeDefs.ts': { plugins: ['./scripts/type-defs-plugin.cjs'] },
    'src/generated/fragments.ts': { plugins: ['./scripts/fragments-plugin.cjs'] },
    'src/generated/client/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: { documentMode: 'string', avoidOptionals: { field: true } },
    },
  },
};

export default config;
