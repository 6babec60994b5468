import type { DossierTtp } from '@farwatch/api-client/contract';
import { domainOfTechniqueId } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { readableInIndex } from '../reports/visibility';
import type { Actor } from './directory';
import { mitreAttackOf, techniqueCatalogue } from './techniques';

/** The dossier's own techniques and those that its reports name, by id. */
export async function readTtps(
  { db, engine, viewer }: Context,
  actor: Actor,
): Promise<DossierTtp[]> {
  const { facets } = await engine.search({
    collection: 'reports',
    visible: readableInIndex(viewer),
    query: { kind: 'oneOf', field: 'actor_tag', values: [actor.tag] },
    facets: [{ field: 'technique', limit: Infinity }],
  });
  const totals = new Map(facets[0]?.map(({ value, count }) => [value, count]));
  const listed = new Set(actor.techniques);
  const catalogue = await techniqueCatalogue(db);
  return [...new Set([...listed, ...totals.keys()])].sort().map((id) => {
    const [parentId = id, sub] = id.split('.');
    const parent = sub ? catalogue.get(parentId) : undefined;
    const known = catalogue.get(id) ?? parent;
    return {
      ...mitreAttackOf(id, catalogue),
      total: totals.get(id) ?? 0,
      parentName: parent?.name ?? null,
      domain: known?.domain ?? domainOfTechniqueId(id),
      tactics: known?.tactics ?? [],
      isInDossier: listed.has(id),
    };
  });
}
