import { actorPath, type Figure, type WidgetActor } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { LevelBadge } from '../../../patterns';
import { Link } from '../../../primitives';
import { ActorImage } from '../../actors/ActorImage/ActorImage';
import { useTerm } from '../../lists/useTerm';
import { FigureTiles } from '../FigureTiles/FigureTiles';
import { Clamped, Facts, ROW_PX } from '../widgetParts';

export interface ActorOfTheMonthProps {
  actor: WidgetActor;
  figures: readonly Figure[];
  /** Its height, which decides how much of the summary is shown. */
  rows: number;
}

const AROUND_SUMMARY_PX = 132;
const LINE_PX = 20;

const Profile = styled.div`
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-content: start;
  align-items: center;
  gap: var(--fw-space-12);
  padding-block: var(--fw-space-16) var(--fw-space-8);
  padding-inline: var(--fw-space-16);

  a {
    font: var(--fw-font-prose);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  p {
    grid-column: 1 / -1;
  }
`;

export function ActorOfTheMonth({ actor, figures, rows }: ActorOfTheMonthProps): ReactElement {
  const term = useTerm();
  const lines = Math.max(1, Math.floor((rows * ROW_PX - AROUND_SUMMARY_PX) / LINE_PX));
  return (
    <>
      <Profile style={{ '--lines': lines }}>
        <ActorImage tag={actor.tag} url={actor.imageUrl} />
        <div>
          <Link href={actorPath(actor.tag)}>{actor.name}</Link>
          <Facts>
            {actor.origin && <span>{term(actor.origin)}</span>}
            {actor.actorType && <span>{actor.actorType}</span>}
          </Facts>
        </div>
        <LevelBadge level={actor.priority} />
        <Clamped dir="auto">{actor.summary}</Clamped>
      </Profile>
      <FigureTiles figures={figures} isCompact />
    </>
  );
}
