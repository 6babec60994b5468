import { NVD_SOURCE, type CvssMetric, type CvssVersion } from '@farwatch/domain';
import { z } from 'zod';
import { compact, optionalText, type cvssData } from './fields';

/** What NVD puts around a vector and its score. */
export const metricFrame = z.object({
  source: optionalText,
  type: optionalText,
  exploitabilityScore: z.number().nullish(),
  impactScore: z.number().nullish(),
});

export function toMetric(
  version: CvssVersion,
  frame: z.infer<typeof metricFrame>,
  data: z.infer<typeof cvssData>,
): CvssMetric {
  return compact({
    version,
    source: frame.source ?? NVD_SOURCE,
    type: frame.type,
    score: data.baseScore,
    vector: data.vectorString,
    exploitabilityScore: frame.exploitabilityScore ?? undefined,
    impactScore: frame.impactScore ?? undefined,
  });
}
