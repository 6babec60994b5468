import { timelineOf, type ActivityMonth, type ActorRecord } from '@farwatch/domain';
import { ChartColumn, Table2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Link, Panel, Table, Text, ToggleButtonGroup } from '../../../primitives';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { seriesOf, tellingSpan } from './chartOf';
import { MonthBars, monthName, type Series } from './MonthBars';

export interface ActivityTimelineProps {
  record: Pick<ActorRecord, 'today' | 'months' | 'sightingCount' | 'undatedCount'>;
  /** The list of the actor's sightings. */
  sightingsHref: string;
}

const Chart = styled.div`
  padding: var(--fw-space-16);
`;
const Months = styled(Table)`
  max-block-size: 320px;
`;

function MonthTable({
  months,
  series,
}: {
  months: readonly ActivityMonth[];
  series: readonly Series[];
}): ReactElement {
  const t = useStrings(dossierStrings);
  return (
    <Months label={t('activity.byMonth')}>
      <thead>
        <tr>
          <th scope="col">{t('activity.month')}</th>
          {series.map((name) => (
            <th key={name} scope="col" data-numeric>
              {t(`activity.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {months.toReversed().map((month) => (
          <tr key={month.month}>
            <th scope="row">{monthName(t, month.month)}</th>
            {series.map((name) => (
              <td key={name} data-numeric>
                {t('count', { count: month[name] })}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Months>
  );
}

/** Reports and sightings by month, as a chart or a table. */
export function ActivityTimeline({ record, sightingsHref }: ActivityTimelineProps): ReactElement {
  const t = useStrings(dossierStrings);
  const [span, setSpan] = useState(() => tellingSpan(record));
  const [view, setView] = useState<'chart' | 'table'>('chart');
  const series = seriesOf(record);
  if (series.length === 0) {
    return (
      <Panel title={t('activity.title')} isFlush>
        <PanelNote>{t('activity.none')}</PanelNote>
      </Panel>
    );
  }
  const months = timelineOf(record.months, record.today, span);
  const actions = (
    <>
      <ToggleButtonGroup
        label={t('activity.span')}
        options={(['year', 'all'] as const).map((id) => ({ id, label: t(`activity.${id}`) }))}
        value={span}
        onChange={setSpan}
      />
      <ToggleButtonGroup
        label={t('activity.view')}
        options={[
          { id: 'chart', label: t('activity.chart'), icon: <ChartColumn /> },
          { id: 'table', label: t('activity.table'), icon: <Table2 /> },
        ]}
        value={view}
        onChange={setView}
      />
    </>
  );
  return (
    <Panel title={t('activity.title')} actions={actions} isFlush>
      {view === 'chart' ? (
        <Chart>
          <MonthBars months={months} series={series} />
        </Chart>
      ) : (
        <MonthTable months={span === 'all' ? record.months : months} series={series} />
      )}
      {record.undatedCount > 0 && (
        <PanelFoot>
          <Text size="meta" tone="muted">
            {t('activity.undated', { count: record.undatedCount })}
          </Text>
        </PanelFoot>
      )}
      {Boolean(record.sightingCount) && (
        <PanelFoot>
          <Link href={sightingsHref}>
            {t('activity.allSightings', { count: record.sightingCount })}
          </Link>
        </PanelFoot>
      )}
    </Panel>
  );
}
