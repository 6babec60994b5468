import { setImmediate as letOthersRun } from 'node:timers/promises';

export const BATCH_SIZE = 1000;

/** `read` gives up to `BATCH_SIZE` rows that follow the last one it gave. No batch is empty. */
export async function* inBatches<Row>(
  read: (last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  do {
    rows = await read(rows.at(-1));
    if (rows.length > 0) yield rows;
    await letOthersRun();
  } while (rows.length === BATCH_SIZE);
}
