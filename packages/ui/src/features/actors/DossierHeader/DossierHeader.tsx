import { factAnchor, type ActorProfile } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited, TlpChip } from '../../../patterns';
import { Card, Chip, ChipRow, Heading, Text } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';
import { ActorImage } from '../ActorImage/ActorImage';
import { EditedMark } from '../EditedMark';
import { KeyFacts } from './KeyFacts';

export interface DossierHeaderProps {
  actor: ActorProfile;
  /** Buttons. */
  children?: ReactNode;
}

const MOST_ALIASES = 10;

const Root = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);

  > dl {
    padding-block-start: var(--fw-space-16);
    border-block-start: 1px solid var(--fw-divider);
  }
`;
const Top = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-12) var(--fw-space-16);
`;
const Name = styled.div`
  display: grid;
  flex: 1 1 200px;
  gap: var(--fw-space-4);
  min-inline-size: 0;
  overflow-wrap: anywhere;
`;
const Line = styled(ChipRow)`
  gap: var(--fw-space-8);
`;
const AliasesLabel = styled(Text)`
  margin-inline-end: var(--fw-space-4);
`;

export function DossierHeader({ actor, children }: DossierHeaderProps): ReactElement {
  const t = useStrings(dossierStrings);
  const aliases = useFolded(actor.aliases, MOST_ALIASES);
  return (
    <Root>
      <Top>
        <ActorImage tag={actor.tag} url={actor.imageUrl} size={64} />
        <Name>
          <Line>
            <Heading level={1}>
              <bdi>{actor.primaryName}</bdi>
            </Heading>
            <EditedMark actor={actor} field="name" />
          </Line>
          <Line>
            <span title={t('marking')}>
              <TlpChip tlp={actor.tlp} />
            </span>
            <Text size="mono" tone="muted">
              {actor.tag}
            </Text>
          </Line>
        </Name>
        <Line>{children}</Line>
      </Top>
      {actor.aliases.length > 0 && (
        <Cited anchor={factAnchor('aliases')}>
          <ChipRow>
            <AliasesLabel size="meta" tone="muted">
              {t('alsoKnownAs')}
            </AliasesLabel>
            {aliases.shown.map((alias) => (
              <Chip key={alias}>
                <bdi>{alias}</bdi>
              </Chip>
            ))}
            {aliases.toggle}
            <EditedMark actor={actor} field="aliases" />
          </ChipRow>
        </Cited>
      )}
      <KeyFacts actor={actor} />
    </Root>
  );
}
