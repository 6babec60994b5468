import { totalOf, type ActivityMonth } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings, type Translate } from '../../../i18n';
import { Text } from '../../../primitives';

export type Series = 'reports' | 'sightings';

const MOST_TICKS = 5;
/** Up to this many months, each bar has room for its number. */
const MOST_NUMBERED = 12;

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);
  font: var(--fw-font-meta);
  font-variant-numeric: tabular-nums;
  break-inside: avoid;
`;
const Caption = styled.div`
  display: flex;
  justify-content: space-between;
  gap: var(--fw-space-8);

  b {
    font-weight: 600;
  }
`;
const Plot = styled.div`
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  block-size: 72px;
  padding-block-start: 20px;
  border-block-end: 1px solid var(--fw-control-border);

  > div {
    display: flex;
    align-items: flex-end;
    justify-content: center;
  }

  > div:hover {
    background: var(--fw-hover);
  }
`;
const Bar = styled.div`
  display: flex;
  justify-content: center;
  inline-size: max(1px, 72%);
  min-block-size: 2px;
  border-start-start-radius: 2px;
  border-start-end-radius: 2px;
  background: var(--fw-accent);
  forced-color-adjust: none;
  print-color-adjust: exact;

  [data-series='sightings'] & {
    background: var(--fw-control-border);
  }

  > span {
    margin-block-start: -17px;
    color: var(--fw-text-muted);
    font-size: 0.6875rem;
  }
`;
const Axis = styled.div`
  position: relative;
  block-size: 16px;
  margin-block-start: -8px;
  color: var(--fw-text-muted);

  > span {
    position: absolute;
    padding-inline-start: var(--fw-space-4);
    border-inline-start: 1px solid var(--fw-control-border);
    white-space: nowrap;
  }
`;

export function monthName(t: Translate<'dossier'>, month = ''): string {
  return t('activity.monthName', { date: new Date(`${month}-01T00:00:00Z`) });
}

function SeriesPlot({
  months,
  series,
}: {
  months: readonly ActivityMonth[];
  series: Series;
}): ReactElement {
  const t = useStrings(dossierStrings);
  const most = Math.max(...months.map((month) => month[series]));
  const peak = months.findLast((month) => month[series] === most);
  const description = t('activity.described', {
    series: t(`activity.${series}`),
    first: monthName(t, months[0]?.month),
    last: monthName(t, months.at(-1)?.month),
    total: totalOf(months, series),
  });
  return (
    <div data-series={series}>
      <Caption>
        <b>{t(`activity.${series}`)}</b>
        <Text tone="muted">
          {most > 0
            ? t('activity.peak', { count: most, month: monthName(t, peak?.month) })
            : t('activity.quiet')}
        </Text>
      </Caption>
      <Plot role="img" aria-label={description}>
        {months.map(({ month, [series]: count }) => (
          <div
            key={month}
            title={
              count > 0 ? t('activity.inMonth', { month: monthName(t, month), count }) : undefined
            }
          >
            {count > 0 && (
              <Bar style={{ blockSize: `${(100 * count) / most}%` }}>
                {months.length <= MOST_NUMBERED && <span>{t('count', { count })}</span>}
              </Bar>
            )}
          </div>
        ))}
      </Plot>
    </div>
  );
}

/** One plot for each series, because sightings outnumber reports a hundredfold. */
export function MonthBars(props: {
  months: readonly ActivityMonth[];
  series: readonly Series[];
}): ReactElement {
  const t = useStrings(dossierStrings);
  const { months } = props;
  const isByYear = months.length > 36;
  const step = isByYear
    ? 12 * Math.ceil(months.length / 12 / (MOST_TICKS + 2))
    : Math.ceil(months.length / (MOST_TICKS - 1));
  const start = isByYear ? months.findIndex(({ month }) => month.endsWith('-01')) : 0;
  const ticks = months
    .map(({ month }, index) => ({ month, index, share: index / months.length }))
    .filter(({ index, share }) => (index - start) % step === 0 && share < (isByYear ? 0.93 : 0.85));
  return (
    <Root>
      {props.series.map((series) => (
        <SeriesPlot key={series} months={months} series={series} />
      ))}
      <Axis aria-hidden>
        {ticks.map(({ month, share }) => (
          <span key={month} style={{ insetInlineStart: `${100 * share}%` }}>
            {isByYear ? month.slice(0, 4) : monthName(t, month)}
          </span>
        ))}
      </Axis>
    </Root>
  );
}
