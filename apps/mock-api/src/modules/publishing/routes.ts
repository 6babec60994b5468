import {
  cautionsRequest,
  reachRequest,
  readerViewRequest,
  resubmissionRequest,
  submissionRequest,
} from '@farwatch/api-client/contract';
import { PUBLICATION_STATES, REPORT_LIMITS, type PublicationQuery } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import { wordFor } from '../../http/language';
import { forbidden, may, type Policy } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { acceptingUpTo, route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { reportScope } from './audience';
import { cautionsAmong } from './cautions';
import { resendNotifications } from './notify';
import { OPTION_LISTS } from './optionLists';
import { listPublications, readPublication } from './publications';
import { reachOf, readerViewOf } from './reach';
import { saveReport } from './save';
import { proposeFrom } from './upload/propose';
import { deletePublication, withdrawReport } from './withdraw';

const ALL = '/api/ingestion';
const ONE = `${ALL}/:id`;

const mayAdd = may('add', 'report');
const mayChange = may('change', 'report');
const mayPreview: Policy = ({ role }) => {
  if (role !== 'GLBADM') throw forbidden();
};

const idIn = (http: HonoContext): string => http.req.param('id') ?? '';

function listAskedIn(http: HonoContext): PublicationQuery {
  const { state: given = 'published', term = '', page = '1' } = http.req.query();
  const state = PUBLICATION_STATES.find((known) => known === given);
  if (!state) {
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`The state is one of ${PUBLICATION_STATES.join(', ')}.`),
    );
  }
  if (!/^[1-9]\d{0,6}$/.test(page)) {
    throw new Refusal('BAD_USER_INPUT', untranslated('The page is a whole number, from 1.'));
  }
  return { state, term: term.slice(0, REPORT_LIMITS.title), page: Number(page) };
}

export const publishingRoutes: Route[] = [
  ...Object.entries(OPTION_LISTS).map(([name, list]) =>
    route('GET', `/api/${name}`, mayAdd, async (http, context) => http.json(await list(context))),
  ),
  route('GET', '/api/subscription/report_scope', mayAdd, async (http, context) =>
    http.json(await reportScope(context)),
  ),
  acceptingUpTo(
    REPORT_LIMITS.megabytes,
    route('POST', `${ALL}/file`, mayAdd, async (http, context) => {
      const bytes = Buffer.from(await http.req.arrayBuffer());
      const upload = { name: http.req.query('name') ?? '', bytes };
      return http.json(await proposeFrom(context, upload, await wordFor(http.req.raw)));
    }),
  ),
  route('POST', `${ALL}/cautions`, mayAdd, async (http, { db }) =>
    http.json(await cautionsAmong(db, (await readJson(http, cautionsRequest)).iocs)),
  ),
  route('POST', `${ALL}/reach`, mayAdd, async (http, context) =>
    http.json(await reachOf(context, await readJson(http, reachRequest))),
  ),
  route('POST', `${ALL}/preview`, mayPreview, async (http, context) =>
    http.json(await readerViewOf(context, await readJson(http, readerViewRequest))),
  ),
  route('GET', ALL, mayChange, async (http, context) =>
    http.json(await listPublications(context, listAskedIn(http))),
  ),
  route('POST', ALL, mayAdd, async (http, context) => {
    const id = await saveReport(context, await readJson(http, submissionRequest));
    return http.json(await readPublication(context, id), 201);
  }),
  route('GET', ONE, mayChange, async (http, context) =>
    http.json(await readPublication(context, idIn(http))),
  ),
  route('PUT', ONE, mayChange, async (http, context) => {
    const { revision, ...submission } = await readJson(http, resubmissionRequest);
    await saveReport(context, submission, { id: idIn(http), revision });
    return http.json(await readPublication(context, idIn(http)));
  }),
  route('POST', `${ONE}/withdraw`, mayChange, async (http, context) => {
    await withdrawReport(context, idIn(http));
    return http.json(await readPublication(context, idIn(http)));
  }),
  route('POST', `${ONE}/notify`, mayChange, async (http, context) => {
    await resendNotifications(context, idIn(http));
    return http.body(null, 204);
  }),
  route('DELETE', ONE, may('delete', 'report'), async (http, context) => {
    await deletePublication(context, idIn(http));
    return http.body(null, 204);
  }),
];
