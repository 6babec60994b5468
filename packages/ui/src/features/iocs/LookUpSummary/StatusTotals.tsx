import { IOC_STATUSES, type IocStatus, type LookUpSummary } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, useStrings } from '../../../i18n';
import { CountTile, CountTiles } from '../../lists/countTiles';

interface StatusTotalsProps {
  totals: LookUpSummary['totals'];
  /** @default every status */
  statuses?: readonly IocStatus[];
  selected: IocStatus | undefined;
  onSelect: (status: IocStatus | undefined) => void;
}

const Tile = styled(CountTile)`
  font: var(--fw-font-meta);

  b {
    font: var(--fw-font-heading);
    font-variant-numeric: tabular-nums;
  }

  &:not([data-disabled]) b {
    color: var(--tone, var(--fw-text));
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
    <CountTiles role="group" aria-label={t('totals')}>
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
    </CountTiles>
  );
}
