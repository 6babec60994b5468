import { actorPath, sightingClarificationPath, type Sighting } from '@farwatch/domain';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Translate } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Link, Text } from '../../../primitives';
import type { FilterWording } from '../../lists/filterWording';
import { FilterValue } from './FilterValue';

export const SIGHTING_COLUMNS = [
  'id',
  'orgId',
  'sector',
  'country',
  'region',
  'firstSeen',
  'lastSeen',
  'actor',
  'actorClass',
  'evidence',
  'infectionConfidence',
  'orgConfidence',
] as const;

interface CellOptions {
  readonly t: Translate<'sightings'>;
  /** Given once for a row, since each of a thousand values would pay for its own. */
  readonly wording: FilterWording;
  readonly canRequestClarification?: boolean;
  readonly canViewActors?: boolean;
}

const Identity = styled.span`
  display: flex;
  align-items: center;
  gap: var(--fw-space-4);

  a {
    display: grid;
    padding: var(--fw-space-4);
  }
`;
/** Rows are two lines tall anyway, so wrapping brings more columns into view. */
const Words = styled.span`
  display: block;
  max-inline-size: 160px;
  white-space: normal;
  overflow-wrap: break-word;

  > * {
    max-inline-size: calc(100% + var(--fw-space-8));
  }
`;
const Stack = styled.span`
  display: flex;
  flex-direction: column;
  align-items: flex-start;

  /* The least that a finger can hit beside another target. */
  a {
    display: inline-block;
    line-height: 24px;
  }
`;

/** What each of the twelve columns shows of a sighting. */
export function sightingCells(
  sighting: Sighting,
  { t, wording, canRequestClarification, canViewActors = true }: CellOptions,
): Record<(typeof SIGHTING_COLUMNS)[number], ReactNode> {
  const { id, actor, orgId } = sighting;
  const filter = (key: string, value: string | null, shown?: ReactNode): ReactNode =>
    value && (
      <FilterValue key={value} filter={{ key, value }}>
        {shown ?? wording.termOf({ key, value })}
      </FilterValue>
    );
  const words = (key: string, value: string | null): ReactNode =>
    value && <Words>{filter(key, value)}</Words>;
  const since = (key: string, time: string): ReactNode =>
    filter(key, time.slice(0, 10), <DateText value={time} />);
  return {
    id: (
      <Identity>
        <Text size="mono">{id}</Text>
        {canRequestClarification && (
          <Link href={sightingClarificationPath(id)} aria-label={t('clarify', { id })}>
            <Mail />
          </Link>
        )}
      </Identity>
    ),
    orgId: filter('org_id', orgId, <Text size="mono">{orgId}</Text>),
    sector: words('sector', sighting.sector),
    country: words('org_country', sighting.country),
    region: words('region', sighting.region),
    firstSeen: since('first_seen_from', sighting.firstSeen),
    lastSeen: since('last_seen_from', sighting.lastSeen),
    actor: actor && (
      <Stack>
        {actor.hasDossier && canViewActors ? (
          <Link href={actorPath(actor.tag)}>{actor.name}</Link>
        ) : (
          actor.name
        )}
        <Text size="meta" tone="muted">
          {filter('actor_tag', actor.tag)}
        </Text>
      </Stack>
    ),
    actorClass: words('actor_class', sighting.actorClass),
    evidence: sighting.evidence.length > 0 && (
      <Stack>{sighting.evidence.map((type) => filter('type', type))}</Stack>
    ),
    infectionConfidence: filter('infection_confidence', sighting.infectionConfidence),
    orgConfidence: filter('org_confidence', sighting.orgConfidence),
  };
}
