import type { Ability, Resource } from '../access';
import { DATE_PRESETS, periodOf, type DatePreset } from '../dates';
import type { DayRange } from '../search';

export type WidgetDates = DatePreset | DayRange | 'LAST_VISIT';

export const CVE_SUBSETS = ['all', 'affectsUs', 'kev', 'critical', 'exploit', 'likely'] as const;
export const CVE_FIGURES = [...CVE_SUBSETS, 'high', 'ransomware', 'network', 'unpatched'] as const;
export type CveFigure = (typeof CVE_FIGURES)[number];

export const MOST_WIDGET_VENDORS = 20;

const SOURCE_RESOURCES = {
  reports: 'report',
  myReports: 'report',
  sightings: 'sighting',
  actors: 'dossier',
} as const satisfies Record<string, Resource>;
export type WidgetSource = keyof typeof SOURCE_RESOURCES;

const REPORT_GROUPINGS = ['time', 'type', 'sector', 'region', 'category', 'tlp'] as const;
const GROUPINGS = {
  reports: REPORT_GROUPINGS,
  myReports: REPORT_GROUPINGS,
  sightings: ['time', 'sector', 'org_country', 'region', 'actor_class'],
  actors: ['priority', 'origin', 'type', 'sector', 'region'],
  cves: ['time', 'severity', 'vendor', 'product', 'category', 'cwe', 'attack_vector'],
} as const;
export type WidgetGrouping = (typeof GROUPINGS)[keyof typeof GROUPINGS][number] | 'tag';

/** All that decides a widget's numbers. A setting that its kind lacks is absent. */
export interface WidgetSettings {
  readonly kind: WidgetKind;
  readonly dates: WidgetDates;
  readonly source?: WidgetSource;
  readonly by?: WidgetGrouping;
  readonly subset?: CveFigure;
  readonly figures?: readonly CveFigure[];
  /** None means every vendor. */
  readonly vendors?: readonly string[];
}

interface KindRules {
  readonly needs: Resource;
  readonly dates: WidgetDates;
  readonly sources?: readonly WidgetSource[];
  readonly subsets?: readonly CveFigure[];
}

const SHELVES = ['reports', 'myReports'] as const;

const KINDS = {
  changes: { needs: 'report', dates: 'LAST_VISIT' },
  exposure: { needs: 'cve', dates: 'ALL_TIME' },
  cveChart: { needs: 'cve', dates: 'ALL_TIME', subsets: CVE_SUBSETS },
  cveStat: { needs: 'cve', dates: 'ALL_TIME' },
  cveList: { needs: 'cve', dates: 'ALL_TIME', subsets: CVE_SUBSETS },
  reportEvent: { needs: 'report', dates: 'ALL_TIME', sources: SHELVES },
  reportCarousel: { needs: 'report', dates: 'LAST_3_MONTHS', sources: SHELVES },
  indicatorEvent: { needs: 'report', dates: 'ALL_TIME', sources: SHELVES },
  actor: { needs: 'dossier', dates: 'LAST_YEAR', sources: ['reports', 'sightings'] },
  actorOfTheMonth: { needs: 'dossier', dates: 'LAST_30_DAYS' },
  actorEvent: { needs: 'dossier', dates: 'ALL_TIME' },
  tags: { needs: 'report', dates: 'ALL_TIME', sources: SHELVES },
  chart: { needs: 'report', dates: 'LAST_YEAR', sources: [...SHELVES, 'sightings', 'actors'] },
  stat: { needs: 'report', dates: 'ALL_TIME' },
  serviceInformation: { needs: 'report', dates: 'LAST_30_DAYS' },
} as const satisfies Record<string, KindRules>;

export type WidgetKind = keyof typeof KINDS;
export const WIDGET_KINDS = Object.keys(KINDS) as readonly WidgetKind[];

/** The values on offer for each setting, the default first. */
export interface WidgetChoices {
  readonly source?: readonly WidgetSource[];
  readonly by?: readonly WidgetGrouping[];
  readonly subset?: readonly CveFigure[];
}

export function widgetChoices(kind: WidgetKind, source: WidgetSource = 'reports'): WidgetChoices {
  const { sources, subsets }: KindRules = KINDS[kind];
  const groupings: Partial<Record<WidgetKind, readonly WidgetGrouping[]>> = {
    cveChart: GROUPINGS.cves,
    chart: GROUPINGS[source],
    tags: ['tag', 'category', 'sector', 'region'],
  };
  return { source: sources, by: groupings[kind], subset: subsets };
}

export function widgetNeeds({ kind, source }: Pick<WidgetSettings, 'kind' | 'source'>): Resource[] {
  return [KINDS[kind].needs, ...(source ? [SOURCE_RESOURCES[source]] : [])];
}

export function mayShowWidget(
  ability: Ability,
  widget: Pick<WidgetSettings, 'kind' | 'source'>,
): boolean {
  return widgetNeeds(widget).every((resource) => ability.can('view', resource));
}

/** Its message names the setting and the values that it takes. */
export class WidgetProblem extends Error {}

function oneOf<Value>(name: string, given: unknown, values: readonly Value[]): Value {
  const found = values.find((value) => value === given);
  if (found !== undefined) return found;
  throw new WidgetProblem(`A widget's "${name}" must be one of: ${values.join(', ')}.`);
}

function readDates(given: unknown): WidgetDates {
  if (typeof given !== 'object') return oneOf('dates', given, [...DATE_PRESETS, 'LAST_VISIT']);
  const range = given as Partial<Record<keyof DayRange, unknown>>;
  const [from = null, to = null] = [range.from, range.to].map((day) => {
    if (day === undefined || day === null) return null;
    if (typeof day === 'string' && /^\d{4}-\d\d-\d\d$/.test(day) && periodOf(day)) return day;
    throw new WidgetProblem('Date format is incorrect. "from" and "to" are YYYY-MM-DD.');
  });
  if (from && to && from > to) throw new WidgetProblem('The start date is after the end date.');
  return (from ?? to) ? { from, to } : 'ALL_TIME';
}

function readNames(name: string, given: unknown): string[] {
  const isName = (value: unknown): value is string =>
    typeof value === 'string' && value.trim() !== '' && value.length <= 100;
  if (Array.isArray(given) && given.length <= MOST_WIDGET_VENDORS && given.every(isName))
    return [...new Set(given.map((value) => value.trim()))];
  throw new WidgetProblem(
    `A widget's "${name}" must be a list of at most ${MOST_WIDGET_VENDORS} names of 1 to 100 characters.`,
  );
}

/** What is left out takes its default, and what is unknown is dropped. Throws a `WidgetProblem`. */
export function readWidgetSettings(given: Readonly<Record<string, unknown>>): WidgetSettings {
  const kind = oneOf('kind', given.kind, WIDGET_KINDS);
  const chosen = <Value>(name: string, values?: readonly Value[]): Value | undefined =>
    values && oneOf(name, given[name] ?? values[0], values);
  const source = chosen('source', widgetChoices(kind).source);
  const choices = widgetChoices(kind, source);
  const [by, subset] = [chosen('by', choices.by), chosen('subset', choices.subset)];
  const dates = readDates(given.dates ?? KINDS[kind].dates);
  if (dates === 'LAST_VISIT' && kind !== 'changes')
    throw new WidgetProblem('Only the widget "changes" counts from the last visit.');
  return {
    ...{ kind, dates },
    ...(source && { source }),
    ...(by && { by }),
    ...(subset && { subset }),
    ...(kind === 'cveStat' && {
      figures: readNames('figures', given.figures ?? CVE_SUBSETS).map((figure) =>
        oneOf('figures', figure, CVE_FIGURES),
      ),
    }),
    ...(kind.startsWith('cve') && { vendors: readNames('vendors', given.vendors ?? []) }),
  };
}
