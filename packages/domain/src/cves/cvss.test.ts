import { describe, expect, it } from 'vitest';
import { NVD_SOURCE, preferredMetric, severityOf, type CvssMetric, type CvssVersion } from './cvss';
import { withSubscores } from './cvssSubscores';
import { baseMetricsOf } from './cvssVector';

const metric = (
  version: CvssVersion,
  score: number,
  source = 'cna',
  type = 'Secondary',
): CvssMetric => ({ version, score, source, type, vector: '' });

describe('preferredMetric', () => {
  it.each([
    ['3.1 over 4.0', [metric('4.0', 9.3, NVD_SOURCE), metric('3.1', 9.8)], 9.8],
    ['3.1 over 3.0', [metric('3.0', 5), metric('3.1', 6)], 6],
    ['3.0 over 4.0', [metric('4.0', 5), metric('3.0', 6)], 6],
    ['4.0 over 2.0', [metric('2.0', 5), metric('4.0', 6)], 6],
    ['2.0 when alone', [metric('2.0', 5)], 5],
    [
      "NVD's over a CNA's Primary",
      [metric('3.1', 3.8, 'cna', 'Primary'), metric('3.1', 9.8, NVD_SOURCE)],
      9.8,
    ],
    ['a Primary over the first', [metric('3.1', 1), metric('3.1', 2, 'other', 'Primary')], 2],
    ['the first among equals', [metric('3.1', 0), metric('3.1', 2)], 0],
  ])('takes %s', (_, metrics, score) => expect(preferredMetric(metrics)?.score).toBe(score));
});

it.each([
  [null, null],
  [0, 'NONE'],
  [0.1, 'LOW'],
  [3.9, 'LOW'],
  [4, 'MEDIUM'],
  [6.9, 'MEDIUM'],
  [7, 'HIGH'],
  [8.9, 'HIGH'],
  [9, 'CRITICAL'],
  [10, 'CRITICAL'],
])('gives the score %s the severity %s', (score, severity) =>
  expect(severityOf(score)).toBe(severity),
);

describe('baseMetricsOf', () => {
  it('reads 2.0, which has no prefix, privileges or scope', () => {
    expect(baseMetricsOf({ version: '2.0', vector: 'AV:A/AC:M/Au:S/C:P/I:N/A:C' })).toEqual({
      attackVector: 'ADJACENT_NETWORK',
      attackComplexity: 'MEDIUM',
      authentication: 'SINGLE',
      confidentialityImpact: 'PARTIAL',
      integrityImpact: 'NONE',
      availabilityImpact: 'COMPLETE',
    });
  });

  it('reads 3.1 and passes over environmental metrics', () => {
    const vector = 'CVSS:3.1/AV:P/AC:H/PR:L/UI:R/S:C/C:H/I:L/A:N/MAV:N/MC:N';
    expect(baseMetricsOf({ version: '3.1', vector })).toEqual({
      attackVector: 'PHYSICAL',
      attackComplexity: 'HIGH',
      privilegesRequired: 'LOW',
      userInteraction: 'REQUIRED',
      scope: 'CHANGED',
      confidentialityImpact: 'HIGH',
      integrityImpact: 'LOW',
      availabilityImpact: 'NONE',
    });
  });

  it('reads 4.0, whose S is safety and not scope', () => {
    const vector = 'CVSS:4.0/AV:N/AC:L/AT:P/PR:N/UI:A/VC:N/VI:L/VA:H/SC:H/SI:N/SA:L/S:P/AU:Y';
    expect(baseMetricsOf({ version: '4.0', vector })).toEqual({
      attackVector: 'NETWORK',
      attackComplexity: 'LOW',
      attackRequirements: 'PRESENT',
      privilegesRequired: 'NONE',
      userInteraction: 'ACTIVE',
      confidentialityImpact: 'NONE',
      integrityImpact: 'LOW',
      availabilityImpact: 'HIGH',
      subsequentConfidentialityImpact: 'HIGH',
      subsequentIntegrityImpact: 'NONE',
      subsequentAvailabilityImpact: 'LOW',
    });
  });
});

describe('withSubscores', () => {
  it.each([
    ['3.1', 'AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H', 3.9, 6],
    ['3.1', 'AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', 1.8, 5.9],
    ['3.0', 'AV:N/AC:L/PR:L/UI:R/S:C/C:L/I:L/A:N', 2.3, 2.7],
    ['3.1', 'AV:P/AC:H/PR:H/UI:R/S:C/C:N/I:N/A:N', 0.2, 0],
    ['2.0', 'AV:N/AC:M/Au:N/C:C/I:C/A:C', 8.6, 10],
    ['3.1', 'AV:N/AC:L/S:U', undefined, undefined],
    ['4.0', 'AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N', undefined, undefined],
  ] as const)('reads %s %s', (version, vector, exploitability, impact) => {
    const filled = withSubscores({ ...metric(version, 5), vector });
    expect([filled.exploitabilityScore, filled.impactScore]).toEqual([exploitability, impact]);
  });

  it("keeps a source's own", () => {
    const vector = 'AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H';
    expect(withSubscores({ ...metric('3.1', 9.8), vector, impactScore: 1 })).toMatchObject({
      exploitabilityScore: 3.9,
      impactScore: 1,
    });
  });
});
