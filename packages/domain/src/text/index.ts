export { fold } from './fold';
export { compilePattern, compileTextQuery, createHighlighter, type Span } from './matching';
export { hasWildcard, isSingleCompound, textQueryOf, type TextQuery } from './textQuery';
export { tokenise, type Compound, type Tokens } from './tokenise';
export * from './splitTags';
export * from './tags';
