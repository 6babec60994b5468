import type { DossierSummary } from '@farwatch/api-client/contract';
import { permittedSections, type WidgetActor } from '@farwatch/domain';
import { actorOfTheMonth } from '../actors/actorOfTheMonth';
import { actorList } from '../actors/list';
import { plainText } from '../reports/plainText';
import { rankedBars } from './bars';
import { figureOf, rowsOf, tally } from './selection';
import { isDatedSince, MOST_ROWS, type ComputeWidget } from './widgetJob';

const LONGEST_SUMMARY = 1200;

function widgetActor(
  actor: Omit<DossierSummary, 'highlights'>,
  lastVisitAt: string | null,
): WidgetActor {
  const { tag, priority, origin, actorType, lastUpdated, imageVersion } = actor;
  return {
    ...{ tag, priority, origin, actorType },
    name: actor.primaryName,
    summary: null,
    date: lastUpdated,
    imageUrl: imageVersion && `/images/actors/${encodeURIComponent(tag)}?v=${imageVersion}`,
    isNew: isDatedSince(lastUpdated, lastVisitAt),
  };
}

export const mostActive: ComputeWidget = (context, { source = 'reports', dates }) =>
  rankedBars(context, { kind: source, dates }, 'actor');

export const actorEvent: ComputeWidget = async (context, { dates, lastVisitAt }) => {
  const selection = { kind: 'actors', dates, sort: 'newest' } as const;
  const { figure, ids } = await tally(context, selection, { size: MOST_ROWS });
  const actors = await rowsOf(context, actorList, ids);
  return { total: figure, actors: actors.map((actor) => widgetActor(actor, lastVisitAt)) };
};

/** The dates choose what is counted, and not who it is. */
export const ofTheMonth: ComputeWidget = async (context, { dates }) => {
  const actor = await actorOfTheMonth(context);
  if (!actor) return { actors: [] };
  const filters = [{ key: 'actor', value: actor.tag, label: actor.primaryName }];
  const permitted = permittedSections(context.viewer.ability);
  const kinds = (['reports', 'sightings'] as const).filter((kind) => permitted.includes(kind));
  const summary = plainText(actor.summary ?? '').slice(0, LONGEST_SUMMARY);
  return {
    actors: [{ ...widgetActor(actor, null), summary }],
    figures: await Promise.all(
      kinds.map((kind) => figureOf(context, kind, { kind, dates, filters })),
    ),
    ...(actor.isActorOfTheMonth && { hint: 'picked' }),
  };
};
