import { mergeReferences, readableName, type CveSource, type CvssMetric } from '@farwatch/domain';
import { z } from 'zod';
import type { Reader } from '../../reader';
import { affectedData, affectedProducts } from './affected';
import {
  compact,
  cveId,
  cvssData,
  day,
  englishOf,
  listOf,
  optionalText,
  references,
  ssvc,
  timestamp,
  translations,
  weaknessesIn,
} from './fields';
import { cveReader } from './recordReader';

const METRIC_KEYS = [
  ['cvssV4_0', '4.0'],
  ['cvssV3_1', '3.1'],
  ['cvssV3_0', '3.0'],
  ['cvssV2_0', '2.0'],
] as const;

const container = z.object({
  providerMetadata: z
    .object({ orgId: optionalText, shortName: optionalText, dateUpdated: timestamp })
    .nullish(),
  title: optionalText,
  descriptions: translations,
  rejectedReasons: translations,
  affected: affectedData,
  problemTypes: listOf(
    z.object({
      descriptions: listOf(z.object({ cweId: optionalText, description: optionalText })),
    }),
  ),
  references,
  metrics: listOf(
    z.object({
      cvssV4_0: cvssData.nullish(),
      cvssV3_1: cvssData.nullish(),
      cvssV3_0: cvssData.nullish(),
      cvssV2_0: cvssData.nullish(),
      other: z.object({ type: optionalText, content: z.unknown().optional() }).nullish(),
    }),
  ),
  tags: listOf(z.string()),
});

const record = z.object({
  cveMetadata: z.object({
    cveId,
    state: optionalText,
    assignerShortName: optionalText,
    datePublished: timestamp,
    dateUpdated: timestamp,
    dateRejected: timestamp,
  }),
  containers: z.object({ cna: container, adp: listOf(container) }),
});

type Provider = z.infer<typeof container> & {
  readonly source: string;
  readonly role: 'cna' | 'adp';
};

const kevNote = z.object({ dateAdded: day });
const isStandardTag = (tag: string): boolean => !tag.startsWith('x_');

/** `vendor-advisory` is NVD's `Vendor Advisory`. */
function inNvdWords(tag: string): string {
  return readableName(tag.replaceAll('-', '_'));
}

function metricsOf({ metrics, source, role }: Provider): CvssMetric[] {
  return metrics.flatMap((metric) =>
    METRIC_KEYS.flatMap(([key, version]) => {
      const data = metric[key];
      if (!data) return [];
      return {
        version,
        source,
        type: role.toUpperCase(),
        score: data.baseScore,
        vector: data.vectorString,
      };
    }),
  );
}

/** The content of the last `other` metric of a type: the ADPs' come after the CNA's. */
function otherMetric(providers: readonly Provider[], type: string): unknown {
  return providers
    .flatMap(({ metrics }) => metrics)
    .findLast(({ other }) => other?.type?.toLowerCase() === type)?.other?.content;
}

function toSource({
  cveMetadata: meta,
  containers: { cna, adp },
}: z.infer<typeof record>): CveSource {
  const providers = [cna, ...adp].map((one): Provider => {
    const role = one === cna ? 'cna' : 'adp';
    const source = one.providerMetadata?.shortName ?? one.providerMetadata?.orgId;
    return { ...one, role, source: source ?? role.toUpperCase() };
  });
  const isRejected = meta.state?.toUpperCase() === 'REJECTED';
  const kevAdded = kevNote.safeParse(otherMetric(providers, 'kev')).data?.dateAdded;
  // An ADP may change its container without the record's own date moving.
  const changes = providers.map((provider) => provider.providerMetadata?.dateUpdated);
  const dates = [meta.datePublished, meta.dateUpdated, meta.dateRejected, ...changes];

  return compact({
    cveId: meta.cveId,
    origin: 'cve5' as const,
    status: meta.state && readableName(meta.state.toLowerCase()),
    isRejected,
    published: meta.datePublished,
    modified: dates.filter(Boolean).sort().at(-1),
    assigner: meta.assignerShortName,
    title: cna.title,
    description: englishOf(cna.rejectedReasons) || englishOf(cna.descriptions),
    metrics: providers.flatMap(metricsOf),
    ssvc: ssvc.safeParse(otherMetric(providers, 'ssvc')).data,
    weaknesses: weaknessesIn(
      providers
        .flatMap(({ problemTypes }) => problemTypes.flatMap(({ descriptions }) => descriptions))
        .map(({ cweId, description }) => cweId ?? description),
    ),
    references: mergeReferences(
      providers.flatMap(({ references, source }) =>
        references.map(({ url, tags = [] }) => ({
          url,
          source,
          tags: tags.filter(isStandardTag).map(inNvdWords),
        })),
      ),
    ),
    affected: providers.flatMap(({ affected, source, role }) =>
      affectedProducts(affected, source, role),
    ),
    tags: [...new Set(providers.flatMap(({ tags }) => tags.filter(isStandardTag)))],
    kev: kevAdded ? { dateAdded: kevAdded } : undefined,
  });
}

export const cve5Reader: Reader = cveReader('CVE JSON 5', 'cve5', record, (raw) => {
  const cve = toSource(raw);
  return { version: cve.modified ?? '', cve };
});
