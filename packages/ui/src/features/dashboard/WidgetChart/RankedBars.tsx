import type { Figure } from '@farwatch/domain';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { ellipsis, insetFocusRing } from '../../../theme';
import { BareList } from '../widgetParts';
import { colourOf } from './severities';

export const BAR_PX = 32;

const Bars = styled(BareList)`
  display: grid;
  grid-template-columns: fit-content(50%) minmax(0, 1fr) auto;
  column-gap: var(--fw-space-12);
  padding-block: var(--fw-space-8);

  li,
  a {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
  }
`;
const Anchor = styled(Aria.Link)`
  align-items: center;
  min-block-size: ${BAR_PX}px;
  padding-inline: var(--fw-space-16);
  color: var(--fw-text);
  font: var(--fw-font-table);
  text-decoration: none;
  ${insetFocusRing}

  &[data-hovered] {
    background: var(--fw-hover);
  }

  bdi {
    ${ellipsis}
  }

  span {
    min-inline-size: 2px;
    block-size: 8px;
    border-radius: 2px;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  b {
    font-weight: 500;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
`;

/** Each bar is a link with its name and number in text. */
export function RankedBars(props: { bars: readonly Figure[]; isGraded?: boolean }): ReactElement {
  const t = useStrings(dashboardStrings);
  const most = Math.max(1, ...props.bars.map(({ count }) => count));
  return (
    <Bars>
      {props.bars.map(({ key, label, count, link }) => (
        <li key={key}>
          <Anchor href={link}>
            <bdi title={label}>{label}</bdi>{' '}
            <span
              style={{
                inlineSize: `${(100 * count) / most}%`,
                background: colourOf(props.isGraded ? key : undefined),
                forcedColorAdjust: 'none',
              }}
            />
            <b>{t('number', { value: count })}</b>
          </Anchor>
        </li>
      ))}
    </Bars>
  );
}
