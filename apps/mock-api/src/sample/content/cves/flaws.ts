import type { CvssMetric, CvssVersion } from '@farwatch/domain';

/** Each rating is a score and its vector, such as `7.5 AV:N/AC:L/Au:N/C:P/I:P/A:P`. */
export interface Flaw {
  readonly weakness: string;
  readonly name: string;
  readonly effect: string;
  readonly ratings: Readonly<Record<Exclude<CvssVersion, '3.0'>, string>>;
}

export function metricOf(
  version: CvssVersion,
  rating: string,
  source: string,
  type = 'Primary',
): CvssMetric {
  const [score = '', vector = ''] = rating.split(' ');
  const prefix = version === '2.0' ? '' : `CVSS:${version}/`;
  return { version, source, type, score: Number(score), vector: prefix + vector };
}

const flaw = (
  weakness: string,
  name: string,
  effect: string,
  [v2, v3, v4]: [string, string, string],
): Flaw => ({
  weakness,
  name,
  effect,
  ratings: { '2.0': v2, '3.1': v3, '4.0': v4 },
});

export const FLAWS = [
  flaw(
    'CWE-79',
    'Cross-site scripting',
    'a remote attacker to run script in another user’s session through a crafted link',
    [
      '4.3 AV:N/AC:M/Au:N/C:N/I:P/A:N',
      '6.1 AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
      '5.3 AV:N/AC:L/AT:N/PR:N/UI:P/VC:N/VI:N/VA:N/SC:L/SI:L/SA:N',
    ],
  ),
  flaw(
    'CWE-787',
    'An out-of-bounds write',
    'a remote attacker to execute arbitrary code through a crafted file',
    [
      '6.8 AV:N/AC:M/Au:N/C:P/I:P/A:P',
      '8.8 AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:H/A:H',
      '8.7 AV:N/AC:L/AT:N/PR:N/UI:P/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    ],
  ),
  flaw(
    'CWE-22',
    'Path traversal',
    'a signed-in user to read arbitrary files through dot segments in a name',
    [
      '4.0 AV:N/AC:L/Au:S/C:P/I:N/A:N',
      '6.5 AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N',
      '7.1 AV:N/AC:L/AT:N/PR:L/UI:N/VC:H/VI:N/VA:N/SC:N/SI:N/SA:N',
    ],
  ),
  flaw(
    'CWE-78',
    'Command injection',
    'an unauthenticated attacker to execute arbitrary commands through shell metacharacters',
    [
      '10.0 AV:N/AC:L/Au:N/C:C/I:C/A:C',
      '9.8 AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      '9.3 AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    ],
  ),
  flaw(
    'CWE-400',
    'Unbounded memory use',
    'a remote attacker to cause a denial of service through deeply nested input',
    [
      '5.0 AV:N/AC:L/Au:N/C:N/I:N/A:P',
      '7.5 AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:H',
      '8.7 AV:N/AC:L/AT:N/PR:N/UI:N/VC:N/VI:N/VA:H/SC:N/SI:N/SA:N',
    ],
  ),
  flaw('CWE-532', 'Logging of secrets', 'a local user to read part of an access token', [
    '2.1 AV:L/AC:L/Au:N/C:P/I:N/A:N',
    '3.3 AV:L/AC:L/PR:L/UI:N/S:U/C:L/I:N/A:N',
    '4.8 AV:L/AC:L/AT:N/PR:L/UI:N/VC:L/VI:N/VA:N/SC:N/SI:N/SA:N',
  ]),
  flaw(
    'CWE-416',
    'A use-after-free',
    'a local user to gain the highest privileges by winning a race',
    [
      '7.2 AV:L/AC:L/Au:N/C:C/I:C/A:C',
      '7.8 AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H',
      '8.5 AV:L/AC:L/AT:N/PR:L/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    ],
  ),
  flaw('CWE-203', 'A timing difference', 'a remote attacker to learn which account names exist', [
    '5.0 AV:N/AC:L/Au:N/C:P/I:N/A:N',
    '5.3 AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
    '6.9 AV:N/AC:L/AT:N/PR:N/UI:N/VC:L/VI:N/VA:N/SC:N/SI:N/SA:N',
  ]),
  flaw(
    'CWE-89',
    'SQL injection',
    'a signed-in user to read and change the database through the sort parameter',
    [
      '6.5 AV:N/AC:L/Au:S/C:P/I:P/A:P',
      '8.8 AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H',
      '8.7 AV:N/AC:L/AT:N/PR:L/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    ],
  ),
  flaw(
    'CWE-352',
    'Cross-site request forgery',
    'a remote attacker to change the settings of a user who visits a hostile page',
    [
      '4.3 AV:N/AC:M/Au:N/C:N/I:P/A:N',
      '4.3 AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
      '5.3 AV:N/AC:L/AT:N/PR:N/UI:P/VC:N/VI:L/VA:N/SC:N/SI:N/SA:N',
    ],
  ),
  flaw(
    'CWE-502',
    'Unsafe deserialisation',
    'an unauthenticated attacker to execute arbitrary code through a crafted object',
    [
      '7.5 AV:N/AC:L/Au:N/C:P/I:P/A:P',
      '9.8 AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      '9.3 AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    ],
  ),
];
