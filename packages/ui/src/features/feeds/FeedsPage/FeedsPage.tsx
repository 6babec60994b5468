import { ExternalLink } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { feedsStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { ButtonLink, Panel, Text, ToggleButtonGroup } from '../../../primitives';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { BlockListConnection, MispConnection, TaxiiConnection } from './connections';

export interface FeedsPageProps {
  /** Where tools reach this Farwatch, such as `https://portal.example`. */
  origin: string;
  /** The vendor's own MISP site, if it has one. */
  mispUrl: string | null;
  /** The user's API tokens. */
  tokens: ReactNode;
}

const CONNECTIONS = { misp: MispConnection, taxii: TaxiiConnection, lists: BlockListConnection };
const KINDS = ['misp', 'taxii', 'lists'] as const;

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
`;

export function FeedsPage({ origin, mispUrl, tokens }: FeedsPageProps): ReactElement {
  const t = useStrings(feedsStrings);
  const [kind, setKind] = useState<(typeof KINDS)[number]>('misp');
  const Connection = CONNECTIONS[kind];
  return (
    <TitledPage width="medium" title={t('title')} intro={t('intro')}>
      {mispUrl && (
        <Notice
          action={
            <ButtonLink variant="primary" href={mispUrl} target="_blank" rel="noopener noreferrer">
              <ExternalLink />
              {t('openMisp')}
            </ButtonLink>
          }
        >
          {t('ownMisp', { address: mispUrl })}
        </Notice>
      )}
      <Panel title={t('connect')}>
        <Stack>
          <div>
            <ToggleButtonGroup
              label={t('kinds')}
              options={KINDS.map((id) => ({ id, label: t(`${id}.name`) }))}
              value={kind}
              onChange={setKind}
            />
          </div>
          <Connection origin={origin} />
          <Text as="p" size="table" tone="muted">
            {t('tokenPlaceholder')}
          </Text>
        </Stack>
      </Panel>
      {tokens}
    </TitledPage>
  );
}
