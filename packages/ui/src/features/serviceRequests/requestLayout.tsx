import type { RequestSummary } from '@farwatch/domain';
import { ChevronLeft, Siren } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { serviceRequestsStrings, useStrings } from '../../i18n';
import { Badge, ChipRow, Heading, Link, Text } from '../../primitives';
import { narrow } from '../../theme';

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

const Page = styled(Stack)`
  max-inline-size: 1280px;
  margin-inline: auto;
  padding: var(--fw-space-24);

  &[data-narrow='true'] {
    max-inline-size: 800px;
  }

  @media ${narrow} {
    padding: var(--fw-space-16) var(--fw-space-12);
  }
`;
const Head = styled(Row)`
  > :first-child {
    flex: 1 1 280px;
    justify-items: start;
    gap: var(--fw-space-4);
  }
`;
const Back = styled(Link)`
  display: inline-flex;
  align-items: center;
  font: var(--fw-font-table);

  &:dir(rtl) svg {
    scale: -1 1;
  }
`;

interface RequestFrameProps {
  title: string;
  intro?: ReactNode;
  back?: { readonly href: string; readonly label: string };
  action?: ReactNode;
  isNarrow?: boolean;
  children: ReactNode;
}

export function RequestFrame({
  title,
  intro,
  back,
  action,
  isNarrow,
  children,
}: RequestFrameProps): ReactElement {
  return (
    <Page data-narrow={isNarrow}>
      <Head>
        <Stack>
          {back && (
            <Back href={back.href}>
              <ChevronLeft />
              {back.label}
            </Back>
          )}
          <Heading level={1} dir="auto">
            {title}
          </Heading>
          {intro && (
            <Text as="div" tone="muted">
              {intro}
            </Text>
          )}
        </Stack>
        {action}
      </Head>
      {children}
    </Page>
  );
}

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
