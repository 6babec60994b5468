import { Readable } from 'node:stream';
import { defang, type IocRow, type LookedUpIoc } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { csvDownload, type Columns } from '../exports/csv';

interface Line {
  readonly ioc: LookedUpIoc;
  readonly match?: IocRow;
}

const COLUMNS: Columns<Line> = {
  Status: ({ ioc }) => ioc.status,
  Type: ({ ioc }) => ioc.type,
  Value: ({ ioc }) => ioc.value,
  Original: ({ ioc }) => ioc.original,
  Defanged: ({ ioc }) => ioc.type && ioc.value && defang(ioc.value, ioc.type),
  Reason: ({ ioc, match }) => match?.reason ?? ioc.problem,
  Signature: ({ match }) => match?.signature ?? null,
  Report: ({ match }) => match?.report?.title ?? null,
  Source: ({ match }) => match?.source ?? null,
  Date: ({ match }) => match?.date?.slice(0, 10) ?? null,
  Priority: ({ match }) => match?.priority ?? null,
  Confidence: ({ match }) => match?.confidence ?? null,
  Actors: ({ match }) => match?.actors.map(({ name }) => name) ?? null,
  Benign: ({ ioc, match }) => match?.isBenign ?? ioc.status === 'BENIGN',
  Warninglists: ({ ioc }) => ioc.warnings,
  TLP: ({ match }) => (match?.tlp ? `TLP:${match.tlp}` : null),
};

/** A line for each match, and one for each indicator that has none. */
export function lookUpCsv(fileName: string, iocs: readonly LookedUpIoc[]): Response {
  const lines = iocs.flatMap((ioc): Line[] =>
    ioc.matches.length > 0 ? ioc.matches.map((match) => ({ ioc, match })) : [{ ioc }],
  );
  return csvDownload(fileName, COLUMNS, Readable.from(batchesOf(lines)));
}
