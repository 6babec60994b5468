import type { Bar, WidgetSettings } from '@farwatch/domain';
import { lazy, Suspense, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, dashboardStrings, useStrings } from '../../../i18n';
import { Skeleton } from '../../../primitives';
import { useFilterWording } from '../../lists/filterWording';
import { ROW_PX } from '../widgetParts';
import { ChartTable } from './ChartTable';
import { BAR_PX, RankedBars } from './RankedBars';
import { colourOf, severitiesIn } from './severities';

export interface WidgetChartProps {
  title: string;
  settings: WidgetSettings;
  bars: readonly Bar[];
  /** Its height, which decides how many ranked bars are shown. */
  rows: number;
  isTable: boolean;
}

const ColumnChart = lazy(async () => ({ default: (await import('./ColumnChart')).ColumnChart }));

const Frame = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-block-size: var(--body);
  padding-block: var(--fw-space-8) var(--fw-space-4);
  padding-inline: var(--fw-space-12);
`;
const Area = styled.div`
  position: relative;
  flex: 1;
`;
const Legend = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 0 var(--fw-space-12);
  padding-inline: var(--fw-space-8);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
`;
const Swatch = styled.span`
  display: inline-block;
  inline-size: 8px;
  block-size: 8px;
  margin-inline-end: 6px;
  border-radius: 2px;
  print-color-adjust: exact;
`;

export function WidgetChart(props: WidgetChartProps): ReactElement {
  const { title, rows, isTable } = props;
  const { by = 'actor', source = 'cves' } = props.settings;
  const t = useStrings(dashboardStrings);
  const core = useStrings(coreStrings);
  const { valueOf } = useFilterWording(source);
  const isOverTime = by === 'time';
  const labelOf = ({ key, label }: Bar): string =>
    valueOf({ key: by, value: key, ...(label !== key && { label }) });
  const bars = isOverTime ? props.bars : props.bars.map((bar) => ({ ...bar, label: labelOf(bar) }));

  if (isTable) return <ChartTable {...{ title, bars, isOverTime }} />;
  if (!isOverTime) {
    const room = Math.floor((rows * ROW_PX) / BAR_PX - 0.5);
    return <RankedBars bars={bars.slice(0, room)} isGraded={by === 'severity'} />;
  }
  return (
    <Frame role="figure" aria-label={t('chart.description', { title })}>
      <Legend>
        {severitiesIn(bars).map((severity) => (
          <span key={severity}>
            <Swatch style={{ background: colourOf(severity) }} />
            {core(`cvss.${severity}`)}
          </span>
        ))}
      </Legend>
      <Area>
        <Suspense fallback={<Skeleton lines={1} height={rows * ROW_PX - 40} />}>
          <ColumnChart bars={bars} />
        </Suspense>
      </Area>
    </Frame>
  );
}
