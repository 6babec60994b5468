import { actorPath, type ActorSummary } from '@farwatch/domain';
import { Fragment, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { LevelBadge } from '../../../patterns';
import { Link, Text } from '../../../primitives';
import { TextButton } from '../../lists/rowLayout';
import { HighlightedText, matchesFirst } from '../../search/HighlightedText/HighlightedText';

const MOST_ALIASES = 5;
const SEPARATOR = ', ';

const Priority = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
`;

export function ActorLink({ actor, href }: { actor: ActorSummary; href?: string }): ReactElement {
  return (
    <Link href={href ?? actorPath(actor.tag)}>
      <HighlightedText text={actor.primaryName} highlights={actor.highlights} />
    </Link>
  );
}

export function ActorPriority({ actor }: { actor: ActorSummary }): ReactElement {
  const t = useStrings(listsStrings);
  return (
    <Priority>
      <LevelBadge level={actor.priority} />
      {actor.isPriorityDerived && (
        <Text size="meta" tone="muted" title={t('actor.derivedHint')}>
          {t('actor.derived')}
        </Text>
      )}
    </Priority>
  );
}

export function ActorAliases({ actor }: { actor: ActorSummary }): ReactElement {
  const t = useStrings(listsStrings);
  const [isOpen, setOpen] = useState(false);
  const aliases = matchesFirst(actor.aliases, (alias) => alias, actor.highlights);
  return (
    <>
      {aliases.slice(0, isOpen ? undefined : MOST_ALIASES).map((alias, index) => (
        <Fragment key={alias}>
          {index > 0 && SEPARATOR}
          <bdi>
            <HighlightedText text={alias} highlights={actor.highlights} />
          </bdi>
        </Fragment>
      ))}{' '}
      {aliases.length > MOST_ALIASES && (
        <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('showFewer') : t('more', { count: aliases.length - MOST_ALIASES })}
        </TextButton>
      )}
    </>
  );
}
