import type { Ability } from '../access';
import { DASHBOARD_COLUMNS, newWidget, type Widget } from './layout';
import { mayShowWidget } from './widgetSettings';

const DEFAULTS: readonly Parameters<typeof newWidget>[0][] = [
  { kind: 'changes' },
  { kind: 'exposure' },
  { kind: 'reportEvent' },
  { kind: 'cveList', subset: 'kev' },
  { kind: 'cveChart' },
  { kind: 'cveStat' },
  { kind: 'actorOfTheMonth' },
  { kind: 'actor' },
  { kind: 'actorEvent' },
  { kind: 'reportCarousel' },
  { kind: 'serviceInformation' },
  { kind: 'chart' },
  { kind: 'tags' },
  { kind: 'indicatorEvent' },
  { kind: 'reportEvent', source: 'myReports' },
  { kind: 'chart', source: 'sightings', by: 'sector' },
];

/** What the subscription allows. The last widget of a row widens to fill it. */
export function defaultLayout(ability: Ability): Widget[] {
  const widgets: Widget[] = [];
  for (const settings of DEFAULTS.filter((one) => mayShowWidget(ability, one))) {
    const widget = newWidget(settings, widgets);
    widgets.push(settings.by ? { ...widget, width: 4 } : widget);
  }
  let used = 0;
  return widgets.map((widget, index) => {
    const room = DASHBOARD_COLUMNS - used;
    const endsRow = widget.width + (widgets[index + 1]?.width ?? Infinity) > room;
    used = endsRow ? 0 : used + widget.width;
    return endsRow ? { ...widget, width: room } : widget;
  });
}
