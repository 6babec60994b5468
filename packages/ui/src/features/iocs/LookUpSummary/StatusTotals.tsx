import { IOC_STATUSES, type IocStatus, type LookUpSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { styled } from 'styled-components';
import { iocsStrings, useStrings } from '../../../i18n';
import { focusRing } from '../../../theme';

interface StatusTotalsProps {
  totals: LookUpSummary['totals'];
  /** @default every status */
  statuses?: readonly IocStatus[];
  selected: IocStatus | undefined;
  onSelect: (status: IocStatus | undefined) => void;
}

const Tiles = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
  gap: var(--fw-space-8);
`;
const Tile = styled(ToggleButton)`
  display: grid;
  align-content: start;
  padding: var(--fw-space-8) var(--fw-space-12);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  text-align: start;
  ${focusRing}

  b {
    font: var(--fw-font-heading);
    font-variant-numeric: tabular-nums;
  }

  &:not([data-disabled]) {
    cursor: pointer;

    b {
      color: var(--tone, var(--fw-text));
    }
  }

  &[data-status='MATCHED'] {
    --tone: var(--fw-danger);
  }

  &[data-status='OUTSIDE_SUBSCRIPTION'] {
    --tone: var(--fw-warning);
  }

  &[data-status='BENIGN'] {
    --tone: var(--fw-success);
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[data-selected] {
    border-color: var(--fw-accent);
    background: var(--fw-selected);
  }
`;

export function StatusTotals({
  totals,
  statuses = IOC_STATUSES,
  selected,
  onSelect,
}: StatusTotalsProps): ReactElement {
  const t = useStrings(iocsStrings);
  const all = IOC_STATUSES.reduce((sum, status) => sum + totals[status], 0);
  return (
    <Tiles role="group" aria-label={t('totals')}>
      {[undefined, ...statuses].map((status) => {
        const value = status ? totals[status] : all;
        return (
          <Tile
            key={status ?? 'all'}
            data-status={status}
            isSelected={status === selected}
            isDisabled={value === 0}
            onChange={(isSelected) => onSelect(isSelected ? status : undefined)}
          >
            <b>{t('number', { value })}</b> {status ? t(`statuses.${status}`) : t('all')}
          </Tile>
        );
      })}
    </Tiles>
  );
}
