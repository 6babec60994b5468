import type { WidgetData, WidgetDates, WidgetSettings } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings, type StringKey } from '../../../i18n';
import { Link } from '../../../primitives';
import { DateFilter } from '../../lists/DateFilter/DateFilter';

interface WidgetFootProps {
  settings: WidgetSettings;
  data?: WidgetData;
  onDatesChange: (dates: WidgetDates) => void;
}

const Foot = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  column-gap: var(--fw-space-8);
  min-block-size: 36px;
  padding-inline: var(--fw-space-8) var(--fw-space-16);
  border-block-start: 1px solid var(--fw-divider);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);

  && button {
    color: inherit;
    font: inherit;
  }

  && svg {
    inline-size: 14px;
    block-size: 14px;
  }

  a {
    margin-inline-start: auto;
    font-weight: 500;
    line-height: 24px;
  }
`;

/** The widget's dates, and the way to its whole list. */
export function WidgetFoot({ settings, data, onDatesChange }: WidgetFootProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const { kind, dates } = settings;
  const { total, since, hint, actors } = data ?? {};
  const lastVisit = {
    label: t('lastVisit'),
    isSelected: dates === 'LAST_VISIT',
    onSelect: () => onDatesChange('LAST_VISIT'),
  };
  return (
    <Foot>
      <DateFilter
        isQuiet
        dates={dates === 'LAST_VISIT' ? 'ALL_TIME' : dates}
        onChange={onDatesChange}
        extra={kind === 'changes' ? lastVisit : undefined}
      />
      {total && (
        <Link href={total.link}>
          {t(`totals.${total.key}` as StringKey<'dashboard'>, { count: total.count })}
        </Link>
      )}
      {since && <span>{t('since', { day: since.slice(0, 10), time: since.slice(11, 16) })}</span>}
      {hint === 'firstVisit' && <span>{t('firstVisit')}</span>}
      {kind === 'actorOfTheMonth' && actors?.[0] && (
        <span>{t(hint === 'picked' ? 'picked' : 'derived')}</span>
      )}
    </Foot>
  );
}
