import type { RequestFormId } from './families';
import type { RequestField, RequestFieldName as Name, TagFormat } from './field';

export interface RequestForm {
  readonly id: RequestFormId;
  /** What only this form asks. */
  readonly own: readonly RequestField[];
  /** The response date that it suggests. */
  readonly dueInDays: number;
  readonly isEmergency?: boolean;
  readonly hasLatestDate?: boolean;
}

const REQUEST_SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;

const required = (field: RequestField, ...unless: Name[]): RequestField => ({
  ...field,
  isRequired: true,
  unless,
});
const line = (name: Name, longest?: number): RequestField => ({ kind: 'line', name, longest });
const text = (name: Name): RequestField => ({ kind: 'text', name });
const yesNo = (name: Name): RequestField => required({ kind: 'yesNo', name });
const confirmation = (name: Name): RequestField => required({ kind: 'check', name });
const words = (name: Name): RequestField => ({ kind: 'tags', name, separator: 'commas' });
const lines = (name: Name): RequestField => ({ kind: 'tags', name, separator: 'lines' });
const shaped = (name: Name, format: TagFormat): RequestField => ({
  kind: 'tags',
  name,
  format,
  separator: 'spaces',
});
const topic = (...options: string[]): RequestField =>
  required({ kind: 'choice', name: 'aspect', options: [...options, 'other'], isOpen: true });

const severity = required({ kind: 'choice', name: 'severity', options: REQUEST_SEVERITIES });
const iocs: RequestField = { kind: 'iocs', name: 'iocs' };
const report: RequestField = { kind: 'report', name: 'report' };
const period = [
  required({ kind: 'day', name: 'periodFrom' }),
  required({ kind: 'day', name: 'periodTo', notBefore: 'periodFrom' }),
];

type Definition = Omit<RequestForm, 'id'>;

const form = (dueInDays: number, ...own: RequestField[]): Definition => ({ dueInDays, own });
const analysis = (name: Name): Definition =>
  form(
    7,
    required({ kind: 'text', name, isHostile: true }, 'attachments'),
    iocs,
    yesNo('raisedIocs'),
    yesNo('shareIocs'),
    required(text('questions')),
  );
const securityTest = (...own: RequestField[]): Definition => ({
  ...form(14, required(words('targets')), ...own, confirmation('hasAuthority')),
  hasLatestDate: true,
});

const DEFINITIONS: Record<RequestFormId, Definition> = {
  'request-for-information': form(
    7,
    topic('actor', 'malware', 'vulnerability', 'campaign', 'sectorOrRegion'),
    severity,
  ),
  'report-clarification': form(3, required(report)),
  'ioc-clarification': form(3, required(iocs), report),
  'sighting-clarification': form(3, required(line('sighting'))),
  'malware-anlys': analysis('sample'),
  'malware-reverse-eng': analysis('sample'),
  'email-anlys': analysis('message'),
  'tech-threat-asmt': form(14, required(words('technologies')), ...period),
  'country-sector-threat-asmnt': form(
    14,
    required(words('countries'), 'sectors'),
    required(words('sectors'), 'countries'),
    ...period,
  ),
  'org-digital-footprint-asmnt': form(
    14,
    required(shaped('domains', 'domain')),
    words('brands'),
    shaped('ranges', 'range'),
  ),
  'exec-footprint-asmt': form(14, required(lines('people')), confirmation('hasConsent')),
  'request-for-ir-info': form(
    3,
    topic('readiness', 'retainer', 'forensics', 'pastIncident'),
    severity,
  ),
  'emergency-ir': {
    ...form(
      0,
      severity,
      yesNo('isOngoing'),
      required({ kind: 'day', name: 'beganOn', when: 'past' }),
      { kind: 'line', name: 'beganAt', isShort: true },
      required(words('systems')),
      required({ kind: 'line', name: 'phone', format: 'phone', isShort: true }),
    ),
    isEmergency: true,
  },
  'goal-based-pen-testing': securityTest(required(text('goals'))),
  'infra-pen-testing': securityTest(required(shaped('ranges', 'range'))),
  'build-review': securityTest(required(words('builds'))),
  'wireless-test': securityTest(required(lines('sites')), required(lines('networks'))),
  'web-app-testing': securityTest(required(shaped('urls', 'url')), required(words('roles'))),
  feedback: form(
    14,
    required({
      kind: 'choice',
      name: 'area',
      options: ['reports', 'search', 'alerts', 'service', 'portal', 'other'],
    }),
    required({ kind: 'choice', name: 'rating', options: ['5', '4', '3', '2', '1'] }),
  ),
  'raa-hours': form(
    7,
    required({ kind: 'line', name: 'hours', format: 'hours', isShort: true }),
    required(text('purpose')),
  ),
  'report-bug': form(
    7,
    required(text('steps')),
    required(text('expected')),
    required(text('actual')),
    line('page', 8000),
    line('browser', 1000),
  ),
};

export function requestForm(id: RequestFormId): RequestForm {
  return { id, ...DEFINITIONS[id] };
}

export type RequestSection = 'request' | 'details' | 'response';

/** Every field of a form, as it is laid out. */
export function requestSectionsOf(
  form: RequestForm,
): Record<RequestSection, readonly RequestField[]> {
  const latest = required({
    kind: 'day',
    name: 'latestResponseDate',
    when: 'future',
    notBefore: 'responseDate',
  });
  return {
    request: [required(line('subject')), required(text('description'))],
    details: [...form.own, { kind: 'files', name: 'attachments' }],
    response: [
      required({ kind: 'day', name: 'responseDate', when: 'future' }),
      ...(form.hasLatestDate ? [latest] : []),
      required({
        kind: 'tags',
        name: 'responseEmails',
        format: 'responseEmail',
        separator: 'spaces',
        most: 10,
      }),
      { kind: 'check', name: 'isEncryptResponse' },
    ],
  };
}

/** Those on the form, and the aspect and severity that the API takes with any request. */
export function requestFieldsOf(form: RequestForm): RequestField[] {
  const shown = Object.values(requestSectionsOf(form)).flat();
  const anywhere = [topic(), severity].filter(
    ({ name }) => !shown.some((one) => one.name === name),
  );
  return [...shown, ...anywhere.map((field) => ({ ...field, isRequired: false }))];
}
