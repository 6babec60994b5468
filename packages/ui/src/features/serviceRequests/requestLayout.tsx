import type { RequestSummary } from '@farwatch/domain';
import { Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { serviceRequestsStrings, useStrings } from '../../i18n';
import { Badge, ChipRow } from '../../primitives';

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-16);
`;
export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8) var(--fw-space-12);
`;

const TONES = { OPEN: 'accent', ANSWERED: 'success', CLOSED: 'none' } as const;

export function StatusBadges({ request }: { request: RequestSummary }): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  return (
    <ChipRow>
      <Badge tone={TONES[request.status]}>{t(`status.${request.status}`)}</Badge>
      {request.isEmergency && (
        <Badge tone={request.status === 'CLOSED' ? 'none' : 'critical'}>
          <Siren />
          {t('emergency')}
        </Badge>
      )}
    </ChipRow>
  );
}
