import type { Bar, Figure } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, dashboardStrings, useStrings } from '../../../i18n';
import { Link, Table, Text } from '../../../primitives';
import { partOf, severitiesIn } from './severities';

interface ChartTableProps {
  title: string;
  bars: readonly Bar[];
  isOverTime: boolean;
}

const Bounded = styled(Table)`
  max-block-size: var(--body);
  overflow: auto;
  scrollbar-width: thin;

  thead th {
    position: sticky;
    inset-block-start: 0;
    background: var(--fw-surface);
  }

  && :is(th, td):first-child {
    padding-inline-start: var(--fw-space-16);
  }

  a {
    display: inline-block;
    min-inline-size: 24px;
    line-height: 24px;
  }
`;

/** The chart's numbers, each a link. The latest period comes first. */
export function ChartTable({ title, bars, isOverTime }: ChartTableProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const core = useStrings(coreStrings);
  const severities = severitiesIn(bars);
  const cell = (name: string, figure?: Figure, part?: string): ReactElement => (
    <td key={part} data-numeric>
      {figure ? (
        <Link
          href={figure.link}
          aria-label={t(part ? 'chart.part' : 'chart.cell', { name, part, count: figure.count })}
        >
          {t('number', { value: figure.count })}
        </Link>
      ) : (
        <Text tone="muted">{t('number', { value: 0 })}</Text>
      )}
    </td>
  );
  return (
    <Bounded label={title}>
      <thead>
        <tr>
          <th scope="col">{t(isOverTime ? 'chart.from' : 'chart.name')}</th>
          {severities.map((severity) => (
            <th key={severity} scope="col" data-numeric>
              {core(`cvss.${severity}`)}
            </th>
          ))}
          <th scope="col" data-numeric>
            {t('chart.total')}
          </th>
        </tr>
      </thead>
      <tbody>
        {(isOverTime ? [...bars].reverse() : bars).map((bar) => {
          const name = isOverTime ? bar.key : bar.label;
          return (
            <tr key={bar.key}>
              <th scope="row" data-nowrap={isOverTime || undefined}>
                {name}
              </th>
              {severities.map((one) => cell(name, partOf(bar, one), core(`cvss.${one}`)))}
              {cell(name, bar)}
            </tr>
          );
        })}
      </tbody>
    </Bounded>
  );
}
