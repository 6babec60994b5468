import type { Figure } from '@farwatch/domain';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings, type StringKey } from '../../../i18n';
import { insetFocusRing } from '../../../theme';
import { BareList, ROW_PX } from '../widgetParts';

export interface FigureTilesProps {
  figures: readonly Figure[];
  /** Which set of labels they take. @default 'figures' */
  wording?: 'figures' | 'changes';
  /** One low row, beside other content. @default false */
  isCompact?: boolean;
}

const URGENT = ['exposures', 'KEV', 'affectsUs'];

const Tiles = styled(BareList)`
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  overflow: hidden;

  li {
    display: grid;
    /* All in one row where they fit, else in two equal rows, else as many as it takes. */
    flex: 1 1
      clamp(99% / var(--count), (var(--count) * 120px - 100%) * 999, max(99% / var(--half), 136px));
    box-shadow:
      1px 0 0 var(--fw-divider),
      0 1px 0 var(--fw-divider);
  }

  &[data-compact='true'] {
    flex: none;
    block-size: ${ROW_PX}px;
    border-block: 1px solid var(--fw-divider);

    li {
      flex: 1 1 0;
      min-inline-size: 0;
    }
  }

  &[data-compact='true']:first-child {
    border-block-start: 0;
  }

  &[data-compact='true']:last-child {
    border-block-end: 0;
  }
`;
const Tile = styled(Aria.Link)`
  display: grid;
  /* A label that wraps must not lift its number out of line. */
  grid-template-rows: auto 1rem;
  align-content: center;
  min-block-size: 76px;
  padding-block: var(--fw-space-8);
  padding-inline: var(--fw-space-16) var(--fw-space-4);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  text-decoration: none;
  ${insetFocusRing}

  strong {
    color: var(--fw-text);
    font: var(--fw-font-title);
    font-size: 1.75rem;
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.02em;
    line-height: 2.25rem;
  }

  &[data-tone='urgent'] strong {
    color: var(--fw-danger);
  }

  &[data-tone='nothing'] strong {
    color: var(--fw-text-muted);
    font-weight: 400;
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }

  [data-compact='true'] & {
    min-block-size: 0;
    padding-block: 0;

    strong {
      font-size: 1rem;
      line-height: 1.25rem;
    }
  }
`;

export function FigureTiles({
  figures,
  wording = 'figures',
  isCompact = false,
}: FigureTilesProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const toneOf = ({ key, count }: Figure): string | undefined => {
    if (count === 0) return 'nothing';
    return URGENT.includes(key) || (key === 'kev' && wording === 'changes') ? 'urgent' : undefined;
  };
  return (
    <Tiles
      data-compact={isCompact}
      style={{ '--count': figures.length, '--half': Math.ceil(figures.length / 2) }}
    >
      {figures.map((figure) => (
        <li key={figure.key}>
          <Tile href={figure.link} data-tone={toneOf(figure)}>
            <strong>{t('number', { value: figure.count })}</strong>{' '}
            {t(`${wording}.${figure.key}` as StringKey<'dashboard'>, { count: figure.count })}
          </Tile>
        </li>
      ))}
    </Tiles>
  );
}
