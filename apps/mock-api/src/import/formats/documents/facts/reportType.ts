import { REPORT_TYPES, type ReportType } from '@farwatch/domain';

const WORDING: readonly (readonly [ReportType, RegExp])[] = [
  ['TW', /\bweekly\b|\bweek in review\b/i],
  ['MOS', /\bmonthly (?:summary|report|review|round-?up)\b/i],
  ['TF', /\bthreat flash\b|^flash(?: alert| report)?(?::|$)/i],
  ['ME', /\b(?:malware|technical) (?:examination|analysis)\b/i],
  [
    'VA',
    /\bvulnerabilit|\bCVE-\d|\b(?:security|critical|monthly) (?:updates?|patch(?:es)?|advisories)\b/i,
  ],
  ['AR', /\badvisory\b/i],
  [
    'RR',
    /\bresearch report\b|\bintelligence summary\b|\bactor profile\b|\bintrusion analysis\b|\badversary overview\b/i,
  ],
];

/** The type that a code, a label or a title names. */
export function reportTypeIn(text = ''): ReportType | undefined {
  return (
    REPORT_TYPES.find((code) => code === text.toUpperCase()) ??
    WORDING.find(([, words]) => words.test(text))?.[0]
  );
}
