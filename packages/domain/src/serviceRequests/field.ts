import type { Indicator } from '../iocs';
import type { TagSeparator } from '../text';

export type RequestFieldName =
  | 'subject'
  | 'description'
  | 'aspect'
  | 'severity'
  | 'report'
  | 'sighting'
  | 'iocs'
  | 'raisedIocs'
  | 'shareIocs'
  | 'sample'
  | 'message'
  | 'questions'
  | 'technologies'
  | 'countries'
  | 'sectors'
  | 'periodFrom'
  | 'periodTo'
  | 'domains'
  | 'brands'
  | 'ranges'
  | 'people'
  | 'hasConsent'
  | 'beganOn'
  | 'beganAt'
  | 'systems'
  | 'isOngoing'
  | 'phone'
  | 'targets'
  | 'hasAuthority'
  | 'goals'
  | 'builds'
  | 'sites'
  | 'networks'
  | 'urls'
  | 'roles'
  | 'area'
  | 'rating'
  | 'hours'
  | 'purpose'
  | 'steps'
  | 'expected'
  | 'actual'
  | 'page'
  | 'browser'
  | 'attachments'
  | 'responseDate'
  | 'latestResponseDate'
  | 'responseEmails'
  | 'isEncryptResponse';

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly size: number;
}

/** A report that was only named has no `id`. */
export interface ReportReference {
  readonly title: string;
  readonly id?: string;
  readonly isOrganisationReport?: boolean;
}

/** What each kind of field holds. */
export interface FieldValues {
  line: string;
  text: string;
  choice: string;
  yesNo: boolean;
  /** A required one is a confirmation, and must be ticked. */
  check: boolean;
  /** yyyy-MM-dd */
  day: string;
  tags: readonly string[];
  iocs: readonly Pick<Indicator, 'type' | 'value'>[];
  report: ReportReference;
  files: readonly Attachment[];
}

export type FieldKind = keyof FieldValues;
export type TagFormat = 'responseEmail' | 'domain' | 'range' | 'url';

interface FieldOptions {
  line: {
    readonly format?: 'phone' | 'hours';
    readonly longest?: number;
    readonly isShort?: boolean;
  };
  text: {
    /** It may hold live malicious content, so it stays out of mail. */
    readonly isHostile?: boolean;
  };
  choice: {
    readonly options: readonly string[];
    /** The API may send other words too. */
    readonly isOpen?: boolean;
  };
  day: { readonly when?: 'future' | 'past'; readonly notBefore?: RequestFieldName };
  tags: { readonly separator: TagSeparator; readonly format?: TagFormat; readonly most?: number };
}

export type RequestField<Kind extends FieldKind = FieldKind> = {
  [K in Kind]: {
    readonly kind: K;
    readonly name: RequestFieldName;
    readonly isRequired?: boolean;
    /** A required field may stay empty when one of these is filled in. */
    readonly unless?: readonly RequestFieldName[];
  } & (K extends keyof FieldOptions ? FieldOptions[K] : unknown);
}[Kind];

export type RequestAnswers = { readonly [Name in RequestFieldName]?: FieldValues[FieldKind] };

const isText = (value: unknown): boolean => typeof value === 'string';
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const has = (value: unknown, types: Record<string, string>): boolean =>
  Object.entries(types).every(([key, type]) => typeof Object(value)[key] === type);
const listOf =
  (fits: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(fits);

const SHAPES: Record<FieldKind, (value: unknown) => boolean> = {
  line: isText,
  text: isText,
  choice: isText,
  day: isText,
  yesNo: isFlag,
  check: isFlag,
  tags: listOf(isText),
  iocs: listOf((ioc) => has(ioc, { type: 'string', value: 'string' })),
  files: listOf((file) => has(file, { id: 'string', name: 'string', size: 'number' })),
  report: (value) => has(value, { title: 'string' }) && isText(Object(value).id ?? ''),
};

/** Undefined when there is none, or when what is there is of another kind. */
export function answerTo<Kind extends FieldKind>(
  field: { readonly kind: Kind; readonly name: RequestFieldName },
  answers: RequestAnswers,
): FieldValues[Kind] | undefined {
  const value = answers[field.name];
  return SHAPES[field.kind](value) ? (value as FieldValues[Kind]) : undefined;
}
