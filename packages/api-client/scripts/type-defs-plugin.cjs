const { printSchema } = require('graphql');

// The schema as a module, so that a server needs no loader for .graphql files.
module.exports = {
  plugin: (schema) => `export const typeDefs: string = ${JSON.stringify(printSchema(schema))};\n`,
};
