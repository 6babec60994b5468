/** A form's id is also its path, and its `type` in the API. */
export const REQUEST_FAMILIES = {
  ti: [
    'request-for-information',
    'report-clarification',
    'ioc-clarification',
    'sighting-clarification',
    'malware-anlys',
    'malware-reverse-eng',
    'email-anlys',
    'tech-threat-asmt',
    'country-sector-threat-asmnt',
    'org-digital-footprint-asmnt',
    'exec-footprint-asmt',
  ],
  ir: ['request-for-ir-info', 'emergency-ir'],
  st: [
    'goal-based-pen-testing',
    'infra-pen-testing',
    'build-review',
    'wireless-test',
    'web-app-testing',
  ],
  general: ['feedback', 'raa-hours', 'report-bug'],
} as const;

export type RequestFamily = keyof typeof REQUEST_FAMILIES;
export type RequestFormId = (typeof REQUEST_FAMILIES)[RequestFamily][number];

export const REQUEST_FORM_IDS: readonly RequestFormId[] = Object.values(REQUEST_FAMILIES).flat();

export function familyOf(id: RequestFormId): RequestFamily {
  const families = Object.entries(REQUEST_FAMILIES) as [RequestFamily, readonly string[]][];
  return families.find(([, ids]) => ids.includes(id))?.[0] ?? 'general';
}
