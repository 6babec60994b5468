import { readableName, type Widget, type WidgetSettings } from '@farwatch/domain';
import { dashboardStrings, useStrings, type StringKey, type Translate } from '../../i18n';

type Key = StringKey<'dashboard'>;

function titleOf(t: Translate<'dashboard'>, settings: WidgetSettings): string {
  const { kind, dates, source, subset, by = 'time' } = settings;
  if (dates === 'LAST_VISIT') return t('titles.sinceLastVisit');
  const choice = source ?? subset;
  if (!choice) return t(`kinds.${kind}.name`);
  const isNamed = kind === 'tags' ? by === 'tag' : !settings.by;
  if (isNamed) return t(`titles.${kind}.${choice}` as Key);
  const subject = t(`subjects.${choice}` as Key);
  return by === 'time'
    ? t('titles.overTime', { subject })
    : t('titles.grouped', { subject, grouping: t(`groupings.${by}`) });
}

/** The user's own title, else one that says what the settings show. */
export function useWidgetTitle(): (widget: Pick<Widget, 'title' | 'settings'>) => string {
  const t = useStrings(dashboardStrings);
  return ({ title, settings }) => {
    if (title) return title;
    const vendors = (settings.vendors ?? []).map((vendor) => readableName(vendor));
    const plain = titleOf(t, settings);
    return vendors.length > 0 ? t('titles.ofVendors', { title: plain, vendors }) : plain;
  };
}

/** The titles of a whole dashboard. One that is already taken gets a number. */
export function useDistinctTitles(widgets: readonly Widget[]): string[] {
  const t = useStrings(dashboardStrings);
  const taken = new Set<string>();
  return widgets.map(useWidgetTitle()).map((title) => {
    let distinct = title;
    for (let place = 2; taken.has(distinct); place += 1) {
      distinct = t('titles.repeated', { title, place });
    }
    taken.add(distinct);
    return distinct;
  });
}
