import type { FederatedResult } from '@farwatch/api-client/contract';
import { FEDERATED_ROWS, findField, readFederatedTerm, SEARCH_SECTIONS } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { searchIocs } from '../iocs/searchIocs';
import { pageOf, type List, type Page } from './list';
import { readListRequest } from './listRequest';
import { LISTS } from './lists';
import { queryRefusal, refuseShortTerm } from './queryRefusal';

const EMPTY = { totalCount: 0, content: [], facets: [] };
/** On its own, the IOC section is a list and not a preview. */
const IOC_ROWS_ALONE = 1000;

export async function federatedSearch(
  args: ArgumentsOf<'federatedSearch'>,
  context: Context,
): Promise<FederatedResult> {
  const endpoints = args.searchEndpoints ?? SEARCH_SECTIONS;
  const isIocsAlone = endpoints.length === 1 && endpoints[0] === 'iocs';
  const scope = isIocsAlone ? 'iocs' : 'all';
  refuseShortTerm(scope, args.searchTerm);
  const term = readFederatedTerm(args.searchTerm, scope);
  if (!term.ok) throw queryRefusal(term.problem);
  const shared = readListRequest({ ...args, searchTerm: '*' }, 'all', context.now());
  const unknown = shared.filters.find(({ key }) => !findField('all', key));
  if (unknown)
    throw new Refusal('BAD_USER_INPUT', say('search:filterInNoSection', { key: unknown.key }));

  const isWanted = (name: List<unknown>['name']): boolean =>
    endpoints.includes(name) && shared.filters.every(({ key }) => findField(name, key));
  const section = async <Row>(list: List<Row>): Promise<Page<Row>> => {
    if (!term.tree || !isWanted(list.name) || !context.viewer.ability.can('view', list.resource))
      return EMPTY;
    const size = FEDERATED_ROWS[list.name];
    // Each section has its own names for dates, so one direction by date serves them all.
    const sort =
      shared.sort && shared.sort.field !== 'relevance'
        ? { ...shared.sort, field: 'date' }
        : shared.sort;
    return pageOf(list, context, {
      ...shared,
      tree: term.tree,
      sort,
      size,
      offset: (args.page - 1) * size,
    });
  };

  const iocRows = isIocsAlone ? IOC_ROWS_ALONE : FEDERATED_ROWS.iocs;
  const [reports, myReports, actors, sightings, cves, iocs] = await Promise.all([
    section(LISTS.reports),
    section(LISTS.myReports),
    section(LISTS.actors),
    section(LISTS.sightings),
    section(LISTS.cves),
    isWanted('iocs') ? searchIocs(context, term, (args.page - 1) * iocRows, iocRows) : EMPTY,
  ]);
  return { reports, myReports, actors, sightings, cves, iocs };
}
