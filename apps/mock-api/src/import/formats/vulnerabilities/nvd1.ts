import type { CveSource, CvssMetric } from '@farwatch/domain';
import { z } from 'zod';
import type { Reader } from '../../reader';
import { rawNode, toConfigurations } from './configurations';
import {
  compact,
  cveId,
  cvssData,
  englishOf,
  listOf,
  optionalText,
  references,
  timestamp,
  translations,
  weaknessesIn,
} from './fields';
import { metricFrame, toMetric } from './nvdMetric';
import { cveReader } from './recordReader';

/** This format has no status: only the description says so. */
const REJECTED = /^(?:\*\* REJECT|Rejected reason)/;

const item = z.object({
  cve: z.object({
    CVE_data_meta: z.object({ ID: cveId, ASSIGNER: optionalText }),
    problemtype: z
      .object({ problemtype_data: listOf(z.object({ description: translations })) })
      .nullish(),
    references: z.object({ reference_data: references }).nullish(),
    description: z.object({ description_data: translations }).nullish(),
  }),
  configurations: z.object({ nodes: listOf(rawNode) }).nullish(),
  impact: z
    .object({
      baseMetricV3: metricFrame.extend({ cvssV3: cvssData }).nullish(),
      baseMetricV2: metricFrame.extend({ cvssV2: cvssData }).nullish(),
    })
    .nullish(),
  publishedDate: timestamp,
  lastModifiedDate: timestamp,
});
type Item = z.infer<typeof item>;

function metricsOf({ impact }: Item): CvssMetric[] {
  const metrics: CvssMetric[] = [];
  if (impact?.baseMetricV3) {
    const { cvssV3, ...frame } = impact.baseMetricV3;
    const isOld = cvssV3.version === '3.0' || cvssV3.vectorString.startsWith('CVSS:3.0');
    metrics.push(toMetric(isOld ? '3.0' : '3.1', { ...frame, type: 'Primary' }, cvssV3));
  }
  if (impact?.baseMetricV2) {
    const { cvssV2, ...frame } = impact.baseMetricV2;
    metrics.push(toMetric('2.0', { ...frame, type: 'Primary' }, cvssV2));
  }
  return metrics;
}

function toSource(raw: Item): CveSource {
  const { CVE_data_meta: meta, problemtype, references } = raw.cve;
  const description = englishOf(raw.cve.description?.description_data ?? []);
  const isRejected = REJECTED.test(description);
  const problems = problemtype?.problemtype_data.flatMap((problem) => problem.description) ?? [];
  return compact({
    cveId: meta.ID,
    origin: 'nvd' as const,
    status: isRejected ? 'Rejected' : undefined,
    isRejected,
    published: raw.publishedDate,
    modified: raw.lastModifiedDate,
    assigner: meta.ASSIGNER,
    description,
    metrics: metricsOf(raw),
    weaknesses: weaknessesIn(problems.map((text) => text.value)),
    references: references?.reference_data,
    configurations: toConfigurations(raw.configurations?.nodes ?? []),
    tags: description.startsWith('** DISPUTED') ? ['disputed'] : [],
  });
}

export const nvd1Reader: Reader = cveReader('NVD 1.1', 'nvd1', item, (raw) => ({
  version: `${raw.lastModifiedDate ?? raw.publishedDate ?? ''} 1.1`,
  cve: toSource(raw),
}));
