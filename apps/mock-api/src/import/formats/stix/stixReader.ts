import { jsonHeadShape } from '../../json/jsonShape';
import { streamJson } from '../../json/streamJson';
import type { Reader, SourceFile } from '../../reader';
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

export const stixReader: Reader = {
  format: 'STIX',
  recognises: (file) => objectsPath(file) !== undefined,
  async *read(file, context) {
    const bundle = new Bundle();
    try {
      const path = objectsPath(file) ?? '';
      let bundleId: string | undefined;
      for await (const { pattern, value, place } of streamJson(file, [path, 'id'], context)) {
        if (pattern === 'id') bundleId = textOf(value);
        else bundle.add(fieldsOf(value), place, (reason) => context.reject(place, reason));
      }
      bundle.finish();
      const domain = attackDomain(bundle);
      if (domain) yield* attackTechniques(bundle);
      yield* stixActors(bundle, domain, context);
      yield* stixReports(bundle);
      yield* unheldIndicators(bundle, file.name, bundleId);
      yield* stixSightings(bundle, context);
    } finally {
      bundle.close();
    }
  },
};
