import type { CveSource } from '@farwatch/domain';
import { z } from 'zod';
import type { Reader } from '../../reader';
import { affectedData, affectedProducts } from './affected';
import { rawNode, toConfigurations } from './configurations';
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
import { metricFrame, toMetric } from './nvdMetric';
import { cveReader } from './recordReader';

const METRIC_LISTS = [
  ['cvssMetricV40', '4.0'],
  ['cvssMetricV31', '3.1'],
  ['cvssMetricV30', '3.0'],
  ['cvssMetricV2', '2.0'],
] as const;

const metricList = listOf(metricFrame.extend({ cvssData }));

const record = z.object({
  id: cveId,
  sourceIdentifier: optionalText,
  published: timestamp,
  lastModified: timestamp,
  vulnStatus: optionalText,
  cveTags: listOf(z.object({ tags: listOf(z.string()) })),
  descriptions: translations,
  metrics: z
    .object({
      cvssMetricV40: metricList,
      cvssMetricV31: metricList,
      cvssMetricV30: metricList,
      cvssMetricV2: metricList,
      ssvcV203: listOf(z.object({ ssvcData: ssvc.optional() })),
    })
    .nullish(),
  weaknesses: listOf(z.object({ description: translations })),
  configurations: listOf(rawNode),
  references,
  affected: listOf(z.object({ source: optionalText, affectedData })),
  cisaExploitAdd: day,
  cisaActionDue: day,
  cisaRequiredAction: optionalText,
  cisaVulnerabilityName: optionalText,
});

const unwrapped = z.preprocess(
  (item) => (typeof item === 'object' && item !== null && 'cve' in item ? item.cve : item),
  record,
);

function toSource(raw: z.infer<typeof record>): CveSource {
  return compact({
    cveId: raw.id,
    origin: 'nvd' as const,
    status: raw.vulnStatus,
    isRejected: /^rejected$/i.test(raw.vulnStatus ?? ''),
    published: raw.published,
    modified: raw.lastModified,
    assigner: raw.sourceIdentifier,
    description: englishOf(raw.descriptions),
    metrics: METRIC_LISTS.flatMap(([key, version]) =>
      (raw.metrics?.[key] ?? []).map((metric) => toMetric(version, metric, metric.cvssData)),
    ),
    ssvc: raw.metrics?.ssvcV203[0]?.ssvcData,
    weaknesses: weaknessesIn(
      raw.weaknesses.flatMap((one) => one.description.map((text) => text.value)),
    ),
    references: raw.references,
    configurations: toConfigurations(raw.configurations),
    affected: raw.affected.flatMap(({ source = '', affectedData }) =>
      affectedProducts(affectedData, source, source === raw.sourceIdentifier ? 'cna' : 'adp'),
    ),
    tags: [...new Set(raw.cveTags.flatMap(({ tags }) => tags))],
    kev: raw.cisaExploitAdd
      ? compact({
          dateAdded: raw.cisaExploitAdd,
          dueDate: raw.cisaActionDue,
          requiredAction: raw.cisaRequiredAction,
          name: raw.cisaVulnerabilityName,
        })
      : undefined,
  });
}

export const nvd2Reader: Reader = cveReader('NVD 2.0', 'nvd2', unwrapped, (raw) => ({
  // The suffix wins a tie with the same edition in the poorer 1.1 form.
  version: `${raw.lastModified ?? raw.published ?? ''} 2.0`,
  cve: toSource(raw),
}));
