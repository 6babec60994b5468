import {
  MY_REQUESTS_PATH,
  REQUEST_FAMILIES,
  requestForm,
  requestFormPath,
  type RequestFamily,
  type RequestFormId,
} from '@farwatch/domain';
import { Inbox, MessageSquareText, Radar, ShieldCheck, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link as AriaLink } from 'react-aria-components';
import { styled } from 'styled-components';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import { ButtonLink, Panel, Text } from '../../../primitives';
import { insetFocusRing } from '../../../theme';
import { TitledPage } from '../../shell/layouts/TitledPage';

export interface UnsentDraft {
  readonly type: RequestFormId;
  readonly subject: string;
  readonly href: string;
}

export interface RequestLandingProps {
  /** @default none */
  drafts?: readonly UnsentDraft[];
}

const ICONS = { ti: <Radar />, ir: <Siren />, st: <ShieldCheck />, general: <MessageSquareText /> };
// Incident response comes first, as those who need it have the least time.
const FAMILIES: readonly RequestFamily[] = ['ir', 'ti', 'st', 'general'];

const Tiles = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
  padding: var(--fw-space-4);
`;
const Tile = styled(AriaLink)`
  display: grid;
  align-content: start;
  gap: 2px;
  padding: var(--fw-space-8) var(--fw-space-12);
  border-radius: var(--fw-radius);
  color: var(--fw-accent);
  font-weight: 500;
  text-decoration: none;
  overflow-wrap: anywhere;
  ${insetFocusRing}

  &[data-emergency] {
    color: var(--fw-danger);
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }
`;

export function RequestLanding({ drafts = [] }: RequestLandingProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const mine = (
    <ButtonLink href={MY_REQUESTS_PATH}>
      <Inbox />
      {t('mine')}
    </ButtonLink>
  );
  return (
    <TitledPage title={t('title')} intro={t('intro')} actions={mine}>
      {drafts.length > 0 && (
        <Panel title={t('draft.title')} isFlush>
          <Tiles>
            {drafts.map(({ type, subject, href }) => (
              <Tile key={href} href={href}>
                <bdi>{subject || t('draft.untitled')}</bdi>
                <Text size="table" tone="muted">
                  {t(`forms.${type}.title`)}
                </Text>
              </Tile>
            ))}
          </Tiles>
        </Panel>
      )}
      {FAMILIES.map((family) => (
        <Panel
          key={family}
          isFlush
          title={
            <>
              {ICONS[family]}
              {t(`families.${family}`)}
            </>
          }
        >
          <Tiles>
            {REQUEST_FAMILIES[family].map((id) => (
              <Tile
                key={id}
                href={requestFormPath(id)}
                data-emergency={requestForm(id).isEmergency}
              >
                {t(`forms.${id}.title`)}
                <Text size="table" tone="muted">
                  {t(`forms.${id}.summary`)}
                </Text>
              </Tile>
            ))}
          </Tiles>
        </Panel>
      ))}
    </TitledPage>
  );
}
