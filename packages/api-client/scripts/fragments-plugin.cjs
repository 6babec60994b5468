const { Kind, print, stripIgnoredCharacters } = require('graphql');

// Each fragment's text by its name, for `transport/graphql.ts`.
module.exports = {
  plugin(_schema, files) {
    const fragments = files
      .flatMap(({ document }) => document.definitions)
      .filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION)
      .map((fragment) => [fragment.name.value, stripIgnoredCharacters(print(fragment))]);
    const table = JSON.stringify(Object.fromEntries(fragments));
    return `export const fragments: Readonly<Record<string, string>> = ${table};\n`;
  },
};
