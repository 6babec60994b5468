import type { Operations } from '../../http/operations';
import { may, signedIn } from '../../http/policy';
import { Refusal } from '../../refusal';
import { searchList } from '../search/list';
import { findActor, readDossier } from './dossier';
import { actorList } from './list';

const mayView = may('view', 'dossier');

export const actorOperations: Operations = {
  dossiers: [
    mayView,
    ({ query, filters, sort, ...rest }, context) =>
      searchList(actorList, context, {
        ...rest,
        searchTerm: query,
        filter: filters,
        sortJson: sort,
      }),
  ],
  baseDossier: [
    mayView,
    ({ query, sort }, context) =>
      searchList(actorList, context, { searchTerm: query, sortJson: sort }),
  ],
  baseDossierCount: [
    mayView,
    async ({ query }, context) =>
      (await searchList(actorList, context, { searchTerm: query, size: 0 })).totalCount,
  ],
  dossierDetail: [
    mayView,
    async ({ id }, context) => {
      const node = await readDossier(context, id);
      return { edges: node ? [{ node }] : [] };
    },
  ],
  userDossier: [
    mayView,
    async ({ id }, context) => {
      const dossier = await readDossier(context, id);
      if (dossier) return dossier;
      throw new Refusal('NOT_FOUND', `No actor has the id, tag or name "${id}".`);
    },
  ],
  isDossierAccessable: [
    signedIn,
    (_, { viewer }) => ({ isValid: viewer.ability.can('view', 'dossier') }),
  ],
  isDossierAccessableById: [
    signedIn,
    async ({ id }, context) => ({
      isValid:
        context.viewer.ability.can('view', 'dossier') && Boolean(await findActor(context, id)),
    }),
  ],
};
