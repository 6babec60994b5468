import type { Operations } from '../../http/operations';
import { may, signedIn } from '../../http/policy';
import type { Context } from '../../http/context';
import { audit } from '../audit/record';
import { searchList } from '../search/list';
import { readListRequest } from '../search/listRequest';
import { readActivity } from './activity';
import { actorOfTheMonth } from './actorOfTheMonth';
import type { Actor } from './directory';
import { findActor, readDossier, requireActor } from './dossier';
import { readEditing } from './editing';
import { heldIocs } from './heldIocs';
import { actorList } from './list';
import { namedCves } from './namedCves';
import { readTtps } from './ttps';
import { updateDossier } from './updateDossier';

const mayView = may('view', 'dossier');
const mayChange = may('change', 'dossier');

type Part<Result> = (
  context: Context,
  actor: Actor,
  rows: { offset: number; size: number },
) => Promise<Result>;

function ofActor<Result>(read: Part<Result>) {
  return async (
    { id, ...paging }: { id: string; page?: number | null; size?: number | null },
    context: Context,
  ): Promise<Result> =>
    read(
      context,
      await requireActor(context, id),
      readListRequest(paging, 'actors', context.now()),
    );
}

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
      const actor = await findActor(context, id);
      return { edges: actor ? [{ node: await readDossier(context, actor) }] : [] };
    },
  ],
  userDossier: [mayView, ofActor(readDossier)],
  dossierActivity: [mayView, ofActor(readActivity)],
  dossierTtps: [mayView, ofActor(readTtps)],
  dossierCves: [mayView, ofActor(namedCves)],
  dossierIocs: [mayView, ofActor(heldIocs)],
  dossierOfTheMonth: [mayView, (_, context) => actorOfTheMonth(context)],
  dossierEditing: [mayChange, ofActor(readEditing)],
  updateDossier: [
    mayChange,
    async (args, context) => {
      const { id, name } = await requireActor(context, args.id);
      await updateDossier(context, { ...args, id });
      await audit(context, 'dossierEdited', name);
      return readDossier(context, await requireActor(context, id));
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
