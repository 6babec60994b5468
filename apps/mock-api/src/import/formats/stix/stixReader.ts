import { jsonHeadShape } from '../../json/jsonShape';
import { streamJson } from '../../json/streamJson';
import type { ReadContext, Reader, SourceFile } from '../../reader';
import type { ImportRecord } from '../../records';
import { fieldsOf, textOf } from '../intel/looseJson';
import { attackDomain, attackTechniques } from './attack';
import { Bundle } from './bundle';
import { stixActors } from './stixActors';
import { stixReports, unheldIndicators } from './stixReports';
import { stixSightings } from './stixSightings';

const STIX_ID = /^[a-z][a-z\d-]*--[\da-f-]+$/i;

/** Where the objects stand: in a bundle or a TAXII envelope, in an array, or on their own. */
function objectsPath(file: SourceFile): string | undefined {
  const shape = jsonHeadShape(file);
  if (!shape) return undefined;
  if (shape.get('type') === 'bundle') return 'objects.*';
  return ['objects.*', '*.objects.*', '*', ''].find((path) => {
    const prefix = path && `${path}.`;
    return STIX_ID.test(String(shape.get(`${prefix}id`))) && shape.has(`${prefix}type`);
  });
}

/** Gives the id that the file has as a bundle. */
export async function addFile(
  bundle: Bundle,
  file: SourceFile,
  context: ReadContext,
): Promise<string | undefined> {
  const paths = [objectsPath(file) ?? 'objects.*', 'id'];
  let bundleId: string | undefined;
  for await (const { pattern, value, place } of streamJson(file, paths, context)) {
    if (pattern === 'id') bundleId = textOf(value);
    else bundle.add(fieldsOf(value), place, (reason) => context.reject(place, reason));
  }
  return bundleId;
}

export function* recordsOf(
  bundle: Bundle,
  { fileName, bundleId }: { fileName: string; bundleId?: string },
  context: ReadContext,
): Generator<ImportRecord> {
  bundle.finish();
  const domain = attackDomain(bundle);
  if (domain) yield* attackTechniques(bundle);
  yield* stixActors(bundle, domain, context);
  yield* stixReports(bundle);
  yield* unheldIndicators(bundle, fileName, bundleId);
  yield* stixSightings(bundle, context);
}

/** What a TAXII server answers when it has nothing new. */
const isEmptyEnvelope = (file: SourceFile): boolean =>
  /^\s*\{\s*"more"\s*:\s*false\s*\}\s*$/.test(file.headText ?? '');

export const stixReader: Reader = {
  format: 'STIX',
  recognises: (file) => objectsPath(file) !== undefined || isEmptyEnvelope(file),
  async *read(file, context) {
    const bundle = new Bundle();
    try {
      const bundleId = await addFile(bundle, file, context);
      yield* recordsOf(bundle, { fileName: file.name, bundleId }, context);
    } finally {
      bundle.close();
    }
  },
};
