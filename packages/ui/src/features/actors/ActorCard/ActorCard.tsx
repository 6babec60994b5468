import type { ActorSummary } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Card, DescriptionList, Text } from '../../../primitives';
import { MatchExcerpts } from '../../lists/MatchExcerpts/MatchExcerpts';
import { RowTitle } from '../../lists/rowLayout';
import { useTerm } from '../../lists/useTerm';
import { HighlightedText } from '../../search/HighlightedText/HighlightedText';
import { ActorImage } from '../ActorImage/ActorImage';
import { ActorAliases, ActorLink, ActorPriority } from './actorFacts';

export interface ActorCardProps {
  actor: ActorSummary;
  /** @default the actor's page under Research */
  href?: string;
}

const Root = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-12);
  overflow-wrap: anywhere;
`;
const Head = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-12);
`;
const Facts = styled(DescriptionList)`
  &[data-layout='rows'] {
    grid-template-columns: 88px minmax(0, 1fr);
    gap: var(--fw-space-4) var(--fw-space-8);
  }
`;

export function ActorCard({ actor, href }: ActorCardProps): ReactElement {
  const t = useStrings(listsStrings);
  const term = useTerm();
  const { tag, primaryName, aliases, origin, actorType, firstSeen, lastUpdated, highlights } =
    actor;
  const marked = (text: string | null): ReactNode =>
    text && <HighlightedText text={text} highlights={highlights} />;
  const day = (value: string | null): ReactNode => value && <DateText value={value} />;
  return (
    <Root as="article">
      <Head>
        <ActorImage tag={tag} url={actor.imageUrl} />
        <div>
          <RowTitle>
            <ActorLink actor={actor} href={href} />
          </RowTitle>
          <Text size="mono" tone="muted">
            {marked(tag)}
          </Text>
        </div>
      </Head>
      <Facts
        items={[
          { term: t('actor.priority'), value: <ActorPriority actor={actor} /> },
          { term: t('actor.origin'), value: marked(term(origin)) },
          { term: t('actor.type'), value: marked(actorType) },
          { term: t('actor.firstSeen'), value: day(firstSeen) },
          { term: t('actor.lastUpdated'), value: day(lastUpdated) },
          { term: t('actor.aliases'), value: aliases.length > 0 && <ActorAliases actor={actor} /> },
        ]}
      />
      <MatchExcerpts
        highlights={highlights}
        shown={[tag, primaryName, origin, actorType, ...aliases]}
      />
    </Root>
  );
}
