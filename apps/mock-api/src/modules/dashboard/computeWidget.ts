import { readWidgetSettings, widgetNeeds, WidgetProblem } from '@farwatch/domain';
import type { WidgetData, WidgetKind, WidgetSettings } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { actorEvent, mostActive, ofTheMonth } from './actorWidgets';
import { chartOf } from './bars';
import { cveChart, cveStat, newestCves } from './cveWidgets';
import { exposure } from './exposureWidget';
import { changes, stat } from './overviewWidgets';
import {
  indicatorEvent,
  reportCarousel,
  reportEvent,
  serviceInformation,
  tags,
} from './reportWidgets';
import type { ComputeWidget } from './widgetJob';

const WIDGETS: Readonly<Record<WidgetKind, ComputeWidget>> = {
  ...{ changes, stat, exposure, cveChart, cveStat, actorEvent },
  ...{ reportEvent, reportCarousel, indicatorEvent, tags, serviceInformation },
  cveList: newestCves,
  actor: mostActive,
  actorOfTheMonth: ofTheMonth,
  chart: (context, { source = 'reports', dates, by }) =>
    chartOf(context, { kind: source, dates }, by),
};

export function settingsFrom(given: Readonly<Record<string, unknown>>): WidgetSettings {
  try {
    return readWidgetSettings(given);
  } catch (error) {
    throw error instanceof WidgetProblem
      ? new Refusal('BAD_USER_INPUT', untranslated(error.message))
      : error;
  }
}

export function computeWidget(
  context: Context,
  { dates, ...settings }: WidgetSettings,
  lastVisitAt: string | null,
): Promise<WidgetData> {
  for (const resource of widgetNeeds(settings)) may('view', resource)(context.viewer);
  const isSinceLastVisit = dates === 'LAST_VISIT';
  return WIDGETS[settings.kind](context, {
    ...{ ...settings, lastVisitAt, isSinceLastVisit },
    // A first visit has no last one to count from.
    dates: isSinceLastVisit ? 'LAST_7_DAYS' : dates,
  });
}
