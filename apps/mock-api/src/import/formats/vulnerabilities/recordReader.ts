import type { z } from 'zod';
import { streamJson } from '../../json/streamJson';
import type { ReadContext, Reader, SourceFile } from '../../reader';
import type { ImportRecord } from '../../records';
import { layoutOf, type Layout } from './layout';

/** Such as `metrics.cvssMetricV31.0.cvssData.baseScore: expected number, received string`. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const message = issue?.message.replace(/^Invalid input: /, '') ?? 'invalid';
  const problem = message.endsWith('received undefined') ? 'missing' : message;
  return `${issue?.path.join('.') || 'the record'}: ${problem}`;
}

/** Each sound record of a file with its place. The others are rejected. */
export async function* checkedRecords<T>(
  file: SourceFile,
  context: ReadContext,
  schema: z.ZodType<T>,
): AsyncIterable<{ readonly place: string; readonly data: T }> {
  const layout = await layoutOf(file);
  for await (const { place, value } of streamJson(file, layout ? [layout.path] : [], context)) {
    const result = schema.safeParse(value);
    if (result.success) {
      yield { place, data: result.data };
    } else {
      const id = /"(?:id|cveId)":"(CVE-\d+-\d+)"/i.exec(JSON.stringify(value))?.[1];
      context.reject(id ? `${place} (${id})` : place, describeIssue(result.error));
    }
  }
}

type CveRecord = Pick<Extract<ImportRecord, { kind: 'cve' }>, 'version' | 'cve'>;

export function cveReader<T>(
  format: string,
  layout: Layout['format'],
  schema: z.ZodType<T>,
  toRecord: (data: T) => CveRecord,
): Reader {
  return {
    format,
    recognises: async (file) => (await layoutOf(file))?.format === layout,
    async *read(file, context) {
      for await (const { place, data } of checkedRecords(file, context, schema)) {
        yield { kind: 'cve', place, ...toRecord(data) };
      }
    },
  };
}
