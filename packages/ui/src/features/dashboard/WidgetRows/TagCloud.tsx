import type { Figure } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { Chip, ChipRow } from '../../../primitives';

const Cloud = styled(ChipRow)`
  gap: 6px;
  padding-block: var(--fw-space-12);
  padding-inline: var(--fw-space-16);

  b {
    margin-inline-start: 2px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;

export function TagCloud({ tags }: { tags: readonly Figure[] }): ReactElement {
  const t = useStrings(dashboardStrings);
  return (
    <Cloud>
      {tags.map(({ key, label, count, link }) => (
        <Chip key={key} href={link}>
          <bdi>{label}</bdi> <b>{t('number', { value: count })}</b>
        </Chip>
      ))}
    </Cloud>
  );
}
