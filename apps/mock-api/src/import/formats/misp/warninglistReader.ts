import { addressRange, parseIndicator, warninglistPattern } from '@farwatch/domain';
import { jsonHeadShape, jsonShape } from '../../json/jsonShape';
import { streamJson } from '../../json/streamJson';
import { UnreadableFile, type Reader } from '../../reader';
import type { WarninglistDraft } from '../../records';
import { textOf, textsOf } from '../intel/looseJson';
import { listVersion } from './listVersion';

type Matching = WarninglistDraft['matching'];

const MATCHINGS: readonly Matching[] = ['string', 'substring', 'hostname', 'cidr', 'regex'];
const PATHS = ['name', 'description', 'type', 'version', 'matching_attributes', 'list.*'];

function faultIn(entry: string | undefined, matching: Matching): string | null {
  if (entry === undefined) return 'the entry is empty or not text';
  if (matching === 'regex' && !warninglistPattern(entry)) {
    return `not a valid regular expression: ${entry}`;
  }
  if (matching !== 'cidr') return null;
  const indicator = parseIndicator(entry);
  return indicator && addressRange(indicator) ? null : `not a valid address or range: ${entry}`;
}

export const warninglistReader: Reader = {
  format: 'MISP warninglist',
  async recognises(file) {
    if (!jsonHeadShape(file)?.has('list')) return false;
    const shape = await jsonShape(file);
    return ['name', 'version', 'description'].filter((key) => shape?.has(key)).length >= 2;
  },
  async *read(file, context) {
    const shape = await jsonShape(file);
    const type = textOf(shape?.get('type')) ?? 'string';
    const matching = MATCHINGS.find((known) => known === type.toLowerCase());
    if (!matching) {
      throw new UnreadableFile('type', `"${type}" is not one of ${MATCHINGS.join(', ')}`);
    }
    if (shape?.get('list') !== undefined) {
      throw new UnreadableFile('list', 'the entries must be an array, even if there is only one');
    }
    const header = new Map<string, unknown>();
    const entries: string[] = [];
    for await (const { pattern, value, place } of streamJson(file, PATHS, context)) {
      if (pattern !== 'list.*') {
        header.set(pattern, value);
        continue;
      }
      const entry = textOf(value);
      const fault = faultIn(entry, matching);
      if (fault) context.reject(place, fault);
      else if (entry) entries.push(entry);
    }
    const name = textOf(header.get('name'));
    if (!name) throw new UnreadableFile('name', 'the warninglist has no name');
    const list = {
      name,
      description: textOf(header.get('description')) ?? '',
      matching,
      attributeTypes: textsOf(header.get('matching_attributes')),
      entries,
    };
    yield {
      kind: 'warninglist',
      place: 'line 1',
      version: listVersion(header.get('version')),
      list,
    };
  },
};
