import { hasKnownTld } from './domains';
import { MAX_INDICATOR_LENGTH, parseIndicator } from './parseIndicator';

const LINE_START = /(?:^|[\r\n])[ \t]*(?:(?:[-*•]|\d{1,4}[.)]) +)?$/;
const REST_OF_LINE = /^(\S+)[ \t]*(?:[\r\n]|$)/;
const LABEL =
  /^(?:url|uri|phish(?:ing)?|malware\w*|malicious|suspicious|benign|c2|high|medium|low|o(?:n|ff)line|tlp:.*)$/i;
const DATE = /^(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4})(?:$|T)/;
/** How much of the lines around a URL is looked at. */
const NEARBY = 400;

function isOwnCell(cell: string): boolean {
  if (cell === '' || cell.startsWith('"') || LABEL.test(cell) || DATE.test(cell)) return true;
  const indicator = /[.:]|\w{32}/.test(cell) ? parseIndicator(cell) : null;
  return indicator !== null && (indicator.type !== 'domain' || hasKnownTld(indicator.value));
}

/** After the first comma, a query begins or goes on. */
function queryGoesOn(line: string): boolean {
  const comma = line.indexOf(',');
  return (line.slice(0, comma).includes('?') ? /^[^:]*=/ : /^[^:]*\?\w/).test(line.slice(comma));
}

const isRow = (line = ''): boolean => /,(?! )./.test(line) && !queryGoesOn(line);

/**
 * Whether the URL at `start` has its line to itself, commas and all. It has not when what follows
 * a comma is a value of its own, or when the line above or below is a row of a table.
 */
export function isLoneUrl(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - NEARBY), start);
  if (!LINE_START.test(before.slice(-24))) return false;
  const line = REST_OF_LINE.exec(text.slice(start, start + MAX_INDICATOR_LENGTH))?.[1];
  if (!line || line.replace(/,$/, '').split(',').slice(1).some(isOwnCell)) return false;
  if (queryGoesOn(line)) return true;
  const end = start + line.length;
  const above = before
    .split(/[\r\n]+/)
    .slice(0, -1)
    .at(-1);
  const below = text.slice(end, end + NEARBY).split(/[\r\n]+/, 2)[1];
  return !isRow(above) && !isRow(below);
}
