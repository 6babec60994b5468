import type { IocStatus } from '@farwatch/domain';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, useStrings } from '../../i18n';
import { Badge, Text, type BadgeProps } from '../../primitives';

const TONES: Readonly<Record<IocStatus, BadgeProps['tone']>> = {
  MATCHED: 'danger',
  OUTSIDE_SUBSCRIPTION: 'warning',
  UNKNOWN: 'none',
  BENIGN: 'success',
  INVALID: 'none',
};

const Warning = styled.div`
  display: flex;
  gap: var(--fw-space-4);
  margin-block: 2px;
  color: var(--fw-warning);
  font: var(--fw-font-meta);
`;

export const SignatureHead = styled.th`
  inline-size: 32%;
  min-inline-size: 240px;
  overflow-wrap: anywhere;
`;

export function StatusBadge({ status }: { status: IocStatus }): ReactElement {
  const t = useStrings(iocsStrings);
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}

export function SearchedAs({ original }: { original: string }): ReactElement {
  const t = useStrings(iocsStrings);
  return (
    <span>
      {t('searchedAs')}{' '}
      <Text size="mono" dir="ltr">
        {original}
      </Text>
    </span>
  );
}

export function WarninglistNote({ lists }: { lists: readonly string[] }): ReactElement | null {
  const t = useStrings(iocsStrings);
  if (lists.length === 0) return null;
  return (
    <Warning>
      <TriangleAlert />
      {t('warninglist', { lists })}
    </Warning>
  );
}
