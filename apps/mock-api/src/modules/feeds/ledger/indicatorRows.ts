import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Tlp } from '@farwatch/domain';
import { sql } from 'kysely';
import { indexKey } from '../../../database/indexKey';
import { rowAddress } from '../../../database/schemaFacts';
import type { Database, Flag } from '../../../database/tables';
import { OBJECT_KEY, VALUE_KEY } from './offered';

/** Rows in one statement, which holds up every other request while it runs. */
const STEP = 5000;

const keyOf = (column: string) => indexKey(sql.ref(column));

/** One change to one report in one organisation's feed. */
export interface Revision {
  readonly db: Database;
  readonly organisationId: number;
  readonly stem: string;
  readonly timestamp: number;
  readonly version: number;
  readonly created: string;
  readonly tlp: Tlp;
  readonly isSample: Flag;
  /** Reserves this many times added, and gives the one before the first of them. */
  readonly reserve: (count: number) => number;
}

/** Offers the report's indicators that are new or have changed. True when there were any. */
export async function offerIndicators(
  revision: Revision,
  report: { readonly id: number; readonly ioc_count: number },
): Promise<boolean> {
  const { db, organisationId, stem, timestamp, version, created, tlp, isSample } = revision;
  const before = revision.reserve(report.ioc_count);
  let hasChanged = false;
  for (let done = 0; done < report.ioc_count; done += STEP) {
    if (done > 0) await letOthersRun();
    const { numAffectedRows } = await sql`
      insert into feed_objects (organisation_id, stem, type, value, generation, added, timestamp,
        version, created, tlp, is_sample, is_retracted, ioc_type, confidence, comment, is_benign)
      select ${organisationId}, ${stem}, 'indicator', ioc.value,
        (select count(*) from feed_objects earlier
          where earlier.organisation_id = ${organisationId} and earlier.stem = ${stem}
            and earlier.type = 'indicator' and earlier.is_retracted = 1
            and ${keyOf('earlier.value')} = ${keyOf('ioc.value')}),
        cast(${before} as bigint) + position, ${timestamp}, ${version}, ${created}, ${tlp},
        ${isSample}, 0, ioc.type, ioc.confidence, ioc.comment, ioc.is_benign
      from report_iocs ioc
      where report_id = ${report.id} and position > ${done} and position <= ${done + STEP}
      on conflict (${OBJECT_KEY}) do update
      set added = excluded.added, timestamp = excluded.timestamp, version = excluded.version,
        tlp = excluded.tlp, ioc_type = excluded.ioc_type, confidence = excluded.confidence,
        comment = excluded.comment, is_benign = excluded.is_benign
      where feed_objects.tlp <> excluded.tlp
        or feed_objects.ioc_type <> excluded.ioc_type
        or feed_objects.is_benign <> excluded.is_benign
        or feed_objects.confidence is distinct from excluded.confidence
        or feed_objects.comment is distinct from excluded.comment
    `.execute(db);
    hasChanged ||= Boolean(numAffectedRows);
  }
  return hasChanged;
}

/** Retracts what the report holds no more, or with no report, everything. True when there was any. */
export async function retractIndicators(
  revision: Revision,
  reportId: number | null,
): Promise<boolean> {
  const { db, organisationId, stem, timestamp, version } = revision;
  let hasChanged = false;
  for (let after = ''; ; await letOthersRun()) {
    const before = revision.reserve(0);
    // `+ 0` has each value looked up by itself, and not among all of the report's.
    const { rows } = await sql<{ value: string; added: number }>`
      update feed_objects
      set is_retracted = 1, comment = null, confidence = null, timestamp = ${timestamp},
        version = ${version}, added = cast(${before} as bigint) + gone.place
      from (
        select ${rowAddress(db)} as address, row_number() over (order by ${VALUE_KEY}) as place
        from feed_objects offered
        where organisation_id = ${organisationId} and stem = ${stem} and type = 'indicator'
          and ${VALUE_KEY} > ${indexKey(sql.val(after))} and is_retracted = 0
          and not exists (select 1 from report_iocs ioc
            where ioc.value = offered.value and ioc.report_id + 0 = ${reportId})
        order by ${VALUE_KEY} limit ${STEP}
      ) gone
      where feed_objects.${rowAddress(db)} = gone.address
      returning value, added
    `.execute(db);
    revision.reserve(rows.length);
    hasChanged ||= rows.length > 0;
    const last = rows.find(({ added }) => added === before + STEP);
    if (!last) return hasChanged;
    after = last.value;
  }
}
