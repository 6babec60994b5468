import { documentReaders } from './formats/documents';
import { iocListReader } from './formats/iocLists/iocList';
import { sightingCsvReader } from './formats/sightings/sightingCsv';
import { mispEventReader } from './formats/misp/eventReader';
import { galaxyReader } from './formats/misp/galaxyReader';
import { warninglistReader } from './formats/misp/warninglistReader';
import { stixReader } from './formats/stix/stixReader';
import { cve5Reader } from './formats/vulnerabilities/cve5';
import { epssReader } from './formats/vulnerabilities/epss';
import { kevCsvReader, kevJsonReader } from './formats/vulnerabilities/kev';
import { nvd1Reader } from './formats/vulnerabilities/nvd1';
import { nvd2Reader } from './formats/vulnerabilities/nvd2';
import type { Reader } from './reader';

// Within each list, the first reader that recognises a file reads it.

/** The only readers asked about a file that is JSON. Those that decide from its head come first. */
export const JSON_READERS: readonly Reader[] = [
  nvd2Reader,
  nvd1Reader,
  cve5Reader,
  kevJsonReader,
  stixReader,
  mispEventReader,
  galaxyReader,
  warninglistReader,
];

/** Tables and lists, from the most particular to the most general. */
export const LIST_READERS: readonly Reader[] = [
  kevCsvReader,
  epssReader,
  sightingCsvReader,
  iocListReader,
];

/** Asked last, because nearly any text can pass for a document. */
export const DOCUMENT_READERS: readonly Reader[] = documentReaders;
