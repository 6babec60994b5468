import type { Bar as Column, Figure } from '@farwatch/domain';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { BarShapeProps } from 'recharts';
import { styled } from 'styled-components';
import { coreStrings, dashboardStrings, useStrings } from '../../../i18n';
import { overlaySurface } from '../../../theme';
import { colourOf, partOf, severitiesIn, type ChartSeverity } from './severities';

const TICK = { fill: 'var(--fw-text-muted)', fontSize: 11 };

const Plot = styled.div`
  position: absolute;
  inset: 0;
  direction: ltr;

  svg.recharts-surface {
    inline-size: 100%;
    block-size: 100%;
  }

  * {
    outline: none;
  }
`;
const Segment = styled(Aria.Link)`
  display: block;
  block-size: 100%;
  forced-color-adjust: none;
  print-color-adjust: exact;

  &[data-hovered] {
    filter: brightness(1.12);
  }
`;
const Tip = styled.div`
  ${overlaySurface}
  display: grid;
  grid-template-columns: auto auto;
  gap: 2px var(--fw-space-16);
  padding: var(--fw-space-8);
  font: var(--fw-font-meta);
  font-variant-numeric: tabular-nums;

  > :nth-child(even) {
    text-align: end;
  }
`;

const figureOf = (column: Column, severity?: ChartSeverity): Figure | undefined =>
  severity ? partOf(column, severity) : column;

/** A real link, for the pointer. The keyboard has the same ones in the table. */
function Shape(props: Partial<BarShapeProps> & { severity?: ChartSeverity }): ReactElement {
  const { x, y, width, height, severity } = props;
  const figure = figureOf(props.payload as Column, severity);
  if (!figure?.count) return <g />;
  return (
    <foreignObject {...{ x, y, width, height }}>
      <Segment
        href={figure.link}
        data-count={figure.count}
        style={{ background: colourOf(severity) }}
        render={(anchor) => <a {...(anchor as object)} tabIndex={-1} />}
      />
    </foreignObject>
  );
}

function ColumnTip({ payload }: { payload?: { payload: Column }[] }): ReactElement | null {
  const t = useStrings(dashboardStrings);
  const core = useStrings(coreStrings);
  const column = payload?.[0]?.payload;
  if (!column) return null;
  return (
    <Tip>
      <b>{column.label}</b>
      <b>{t('number', { value: column.count })}</b>
      {severitiesIn([column]).flatMap((severity) => [
        <span key={severity}>{core(`cvss.${severity}`)}</span>,
        <span key={`${severity} count`}>
          {t('number', { value: partOf(column, severity)?.count })}
        </span>,
      ])}
    </Tip>
  );
}

/** The one file that imports the chart library. It fills its positioned parent. */
export function ColumnChart({ bars }: { bars: readonly Column[] }): ReactElement {
  const t = useStrings(dashboardStrings);
  const severities = severitiesIn(bars);
  return (
    <Plot aria-hidden>
      <BarChart
        responsive
        data={bars}
        accessibilityLayer={false}
        style={{ width: '100%', height: '100%' }}
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
        barCategoryGap="18%"
      >
        <CartesianGrid vertical={false} stroke="var(--fw-divider)" />
        <XAxis
          dataKey="label"
          tick={TICK}
          tickLine={false}
          axisLine={false}
          minTickGap={16}
          height={24}
          interval="equidistantPreserveEnd"
        />
        <YAxis
          width="auto"
          tick={TICK}
          tickLine={false}
          axisLine={false}
          allowDecimals={false}
          tickFormatter={(value: number) => t('number', { value })}
        />
        <Tooltip
          content={<ColumnTip />}
          cursor={{ fill: 'var(--fw-hover)' }}
          isAnimationActive={false}
        />
        {(severities.length > 0 ? severities : [undefined]).map((severity) => (
          <Bar
            key={severity ?? 'all'}
            stackId="column"
            dataKey={(column: Column) => figureOf(column, severity)?.count ?? 0}
            shape={<Shape severity={severity} />}
            maxBarSize={48}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </Plot>
  );
}
