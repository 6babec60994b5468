import { writeFileSync } from 'node:fs';
import { typeDefs } from '../dist/contract.js';
import { openApiDocument } from '../dist/openApi/index.js';

// The contract as plain files, for backends and generators in other languages.
writeFileSync('dist/schema.graphql', `${typeDefs}\n`);
writeFileSync('dist/openapi.json', `${JSON.stringify(openApiDocument(), null, 2)}\n`);
