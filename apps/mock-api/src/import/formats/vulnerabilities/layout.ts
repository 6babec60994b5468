import { jsonHeadShape, jsonShape, type JsonShape } from '../../json/jsonShape';
import type { SourceFile } from '../../reader';

type JsonFormat = 'nvd2' | 'nvd1' | 'cve5' | 'kev';

export interface Layout {
  readonly format: JsonFormat;
  /** Where the records stand, for `streamJson`. */
  readonly path: string;
}

const NVD_2_KEYS = ['sourceIdentifier', 'vulnStatus', 'lastModified', 'configurations.*.nodes'];

/** Any one of these keys marks a record as the format's. */
const TELLING_KEYS: readonly (readonly [JsonFormat, readonly string[]])[] = [
  ['nvd1', ['cve.CVE_data_meta']],
  [
    'nvd2',
    ['cve.id', 'cve.configurations', ...NVD_2_KEYS, ...NVD_2_KEYS.map((key) => `cve.${key}`)],
  ],
  ['cve5', ['cveMetadata', 'containers.cna', 'containers.adp']],
  ['kev', ['cveID']],
];

const RECORD_PATHS = [
  'vulnerabilities.*',
  'CVE_Items.*',
  'cve_items.*',
  'result.CVE_Items.*',
  '*',
  '',
];

function layoutIn(shape: JsonShape | null): Layout | null {
  if (!shape) return null;
  for (const path of RECORD_PATHS) {
    for (const [format, keys] of TELLING_KEYS) {
      // Many formats have a `lastModified`. Alone it tells only beside a CVE id.
      const prefix = path && `${path}.`;
      const isCve = /^CVE-/i.test(String(shape.get(`${prefix}id`)));
      if (keys.some((key) => shape.has(prefix + key) && (key !== 'lastModified' || isCve))) {
        return { format, path };
      }
    }
  }
  // An envelope with no records, or with none sound among its first.
  if (shape.has('CVE_Items')) return { format: 'nvd1', path: 'CVE_Items.*' };
  if (shape.has('*.vulnerabilities.*.cve')) return { format: 'nvd2', path: '*.vulnerabilities.*' };
  if (!shape.has('vulnerabilities')) return null;
  if (shape.has('catalogVersion')) return { format: 'kev', path: 'vulnerabilities.*' };
  const isNvd = shape.get('format') === 'NVD_CVE' || shape.has('totalResults');
  return isNvd ? { format: 'nvd2', path: 'vulnerabilities.*' } : null;
}

/** The head nearly always tells, which spares the largest files a second pass. */
export async function layoutOf(file: SourceFile): Promise<Layout | null> {
  return layoutIn(jsonHeadShape(file)) ?? layoutIn(await jsonShape(file));
}
