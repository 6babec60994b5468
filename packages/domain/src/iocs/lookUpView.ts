import { withParameters, type UrlParameters } from '../search/listUrl';
import type { IocRow } from './iocRow';
import { IOC_STATUSES, type IocStatus, type LookedUpIoc } from './lookUp';

/** Which part of a look-up's result is shown. */
export interface LookUpView {
  readonly status?: IocStatus;
  /** An actor's tag. */
  readonly actor?: string;
  /** A report's id. */
  readonly report?: string;
  readonly page: number;
}

export interface LookUpSummary {
  readonly totals: Readonly<Record<IocStatus, number>>;
  /** Each with the number of indicators that lead to it, the largest first. */
  readonly actors: readonly (IocRow['actors'][number] & { readonly count: number })[];
  readonly reports: readonly (NonNullable<IocRow['report']> & { readonly count: number })[];
}

/** A report that lists a value as legitimate ties it to nobody. */
const hostileMatches = ({ matches }: LookedUpIoc): IocRow[] =>
  matches.filter(({ isBenign }) => !isBenign);

function rollUp<Subject extends object>(
  iocs: readonly LookedUpIoc[],
  subjectsOf: (match: IocRow) => readonly Subject[],
  keyOf: (subject: Subject) => string,
): (Subject & { count: number })[] {
  const counted = new Map<string, Subject & { count: number }>();
  for (const ioc of iocs) {
    const subjects = hostileMatches(ioc).flatMap(subjectsOf);
    for (const [key, subject] of new Map(subjects.map((one) => [keyOf(one), one]))) {
      counted.set(key, { ...subject, count: (counted.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...counted.values()].sort((a, b) => b.count - a.count);
}

export function totalsByStatus(iocs: readonly { status: IocStatus }[]): LookUpSummary['totals'] {
  const totals = { MATCHED: 0, OUTSIDE_SUBSCRIPTION: 0, UNKNOWN: 0, BENIGN: 0, INVALID: 0 };
  for (const { status } of iocs) totals[status]++;
  return totals;
}

export function summariseLookUp(iocs: readonly LookedUpIoc[]): LookUpSummary {
  return {
    totals: totalsByStatus(iocs),
    actors: rollUp(
      iocs,
      ({ actors }) => actors,
      ({ tag }) => tag,
    ),
    reports: rollUp(
      iocs,
      ({ report }) => (report ? [report] : []),
      ({ id }) => id,
    ),
  };
}

/** By status, then in the order of the text. An actor or a report keeps only its own matches. */
export function narrowLookUp(
  iocs: readonly LookedUpIoc[],
  { status, actor, report }: Omit<LookUpView, 'page'>,
): LookedUpIoc[] {
  const ordered = (status ? [status] : IOC_STATUSES).flatMap((wanted) =>
    iocs.filter((ioc) => ioc.status === wanted),
  );
  if (!actor && !report) return ordered;
  return ordered.flatMap((ioc) => {
    const matches = hostileMatches(ioc).filter(
      (match) =>
        (!report || match.report?.id === report) &&
        (!actor || match.actors.some(({ tag }) => tag === actor)),
    );
    return matches.length > 0 ? { ...ioc, matches } : [];
  });
}

export function readLookUpView(parameters: UrlParameters): LookUpView {
  const given = new Map(parameters);
  const page = Number(given.get('page'));
  return {
    status: IOC_STATUSES.find((status) => status === given.get('status')?.toUpperCase()),
    actor: given.get('actor'),
    report: given.get('report'),
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
  };
}

/** `others` come first among the parameters. */
export function withLookUpView(
  path: string,
  { status, actor = '', report = '', page }: LookUpView,
  others: Readonly<Record<string, string>> = {},
): string {
  const own = { status: status?.toLowerCase() ?? '', actor, report };
  return withParameters(
    path,
    Object.entries({ ...others, ...own, page: page > 1 ? String(page) : '' }),
  );
}

/** The request form, filled in with this indicator and the report that it matched. */
export function iocClarificationPath({
  original,
  value,
  type,
  matches,
}: Pick<LookedUpIoc, 'original' | 'value' | 'type' | 'matches'>): string {
  return withParameters('/ioc-clarification', [
    ['ioc', value ?? original],
    ['type', type ?? 'other'],
    ['report', matches[0]?.report?.id ?? ''],
  ]);
}
