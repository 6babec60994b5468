import { createHash } from 'node:crypto';
import { findCountry, parseTlp, type Level } from '@farwatch/domain';
import { isPlaceholder, notALevel, parseLevel } from '../../csv/cellValues';
import {
  findTable,
  tableDateParser,
  tableRows,
  type CsvTable,
  type TableRow,
} from '../../csv/table';
import type { ParsedDate } from '../../dates';
import type { Reader, SourceFile } from '../../reader';
import type { SightingDraft } from '../../records';

const ORG = ['org', 'organisation', 'organization', 'victim', 'company', 'customer'];
const ofOrg = (...endings: string[]): string[] =>
  endings.flatMap((end) => ORG.map((org) => org + end));
const timed = (...names: string[]): string[] =>
  names.flatMap((name) => ['', 'at', 'on', 'date', 'utc', 'from'].map((end) => name + end));

const HEADINGS = {
  sightingId: ['sightingid', 'sighting', 'sightingref'],
  id: ['id', 'uuid'],
  organisation: ofOrg('id', '', 'name'),
  sector: ['sector', 'industry', 'vertical', ...ofOrg('sector', 'industry')],
  country: ['country', 'countrycode', 'countryname', ...ofOrg('country')],
  region: ['region', ...ofOrg('region')],
  firstSeen: [...timed('firstseen', 'firstobserved', 'seen', 'observed'), 'date', 'timestamp'],
  lastSeen: timed('lastseen', 'lastobserved'),
  createdAt: timed('created', 'dateadded', 'added'),
  actor: ['actor', 'actorname', 'actorprimaryname', 'threatactor', 'adversary', 'actortag'],
  actorType: ['actorclass', 'actortype', 'actorcategory'],
  evidence: ['tipoevidence', 'evidence', 'evidencetype', 'typeevidence', 'type', 'sightingtype'],
  infectionConfidence: ['infectionconfidence', 'infectionconf', 'confidence'],
  orgConfidence: ofOrg('confidence', 'conf'),
  tlp: ['tlp'],
  /** Not read. It tells an indicator list with dates and countries from a list of sightings. */
  indicator: [
    'indicator',
    'ioc',
    'value',
    'ip',
    'ipaddress',
    'domain',
    'url',
    'hash',
    'sha256',
    'md5',
  ],
};
type Column = keyof typeof HEADINGS;

function sightingTable(file: SourceFile): CsvTable<Column> | null {
  return findTable(file, HEADINGS, (has) => {
    if (has('sightingId')) return has('firstSeen') || has('lastSeen') || has('organisation');
    const telling = (['organisation', 'sector', 'country'] as const).filter(has).length;
    const isAboutAttacks = has('actor') || has('lastSeen') || has('orgConfidence');
    const isDated = has('firstSeen') || has('lastSeen');
    return isDated && isAboutAttacks && telling >= (has('indicator') ? 3 : has('actor') ? 1 : 2);
  });
}

class BadRow extends Error {}

async function toSighting(
  row: TableRow<Column>,
  readDate: (text: string) => Promise<ParsedDate>,
): Promise<SightingDraft> {
  const text = (column: Column): string | undefined =>
    isPlaceholder(row.get(column)) ? undefined : row.get(column).replace(/\s+/g, ' ').normalize();
  const date = async (column: Column): Promise<string | undefined> => {
    const parsed = text(column) ? await readDate(row.get(column)) : null;
    if (parsed?.error) throw new BadRow(parsed.error);
    return parsed?.iso;
  };
  const level = (column: Column): Level | undefined => {
    const parsed = text(column) ? parseLevel(row.get(column)) : undefined;
    if (parsed !== null) return parsed;
    throw new BadRow(notALevel(row.get(column)));
  };

  if (row.misfit) throw new BadRow(row.misfit);
  const [first, last] = [await date('firstSeen'), await date('lastSeen')];
  const firstSeen = first ?? last;
  if (!firstSeen) throw new BadRow('it has neither a first seen nor a last seen date');
  // A bare day as the end is any time of that day.
  if (last && last < firstSeen && last !== `${firstSeen.slice(0, 10)}T00:00:00.000Z`) {
    throw new BadRow(
      `last seen (${row.get('lastSeen')}) is before first seen (${row.get('firstSeen')})`,
    );
  }
  const countryName = text('country');
  const country = countryName ? findCountry(countryName) : undefined;
  if (country === null) throw new BadRow(`"${countryName}" is not a country's name or ISO code`);
  const marking = text('tlp');
  const tlp = marking ? parseTlp(marking) : undefined;
  if (tlp === null) throw new BadRow(`"${marking}" is not a TLP label`);

  const facts = {
    organisation: text('organisation'),
    sector: text('sector'),
    country: country?.commonName,
    firstSeen,
    actorName: text('actor'),
    evidence: [
      ...new Set(
        text('evidence')
          ?.split(/\s*[,;|]\s*/)
          .filter(Boolean),
      ),
    ],
  };
  const sightingId = text('sightingId');
  // A plain `id` may be a row number that every export starts again, so it is only part of the key.
  const identity = JSON.stringify([text('id'), facts]);
  return {
    key: `csv:${sightingId ?? createHash('sha256').update(identity).digest('hex').slice(0, 32)}`,
    sightingId,
    ...facts,
    region: text('region') ?? country?.region,
    lastSeen: last && last > firstSeen ? last : firstSeen,
    createdAt: await date('createdAt'),
    actorType: text('actorType'),
    infectionConfidence: level('infectionConfidence'),
    orgConfidence: level('orgConfidence'),
    tlp,
  };
}

export const sightingCsvReader: Reader = {
  format: 'Sightings CSV',
  recognises: (file) => sightingTable(file) !== null,
  async *read(file, context) {
    const table = sightingTable(file);
    if (!table) return;
    const readDate = tableDateParser(table, ['firstSeen', 'lastSeen', 'createdAt']);
    for await (const row of tableRows(table, context)) {
      try {
        yield { kind: 'sighting', place: row.place, sighting: await toSighting(row, readDate) };
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        context.reject(row.place, error.message);
      }
    }
  },
};
