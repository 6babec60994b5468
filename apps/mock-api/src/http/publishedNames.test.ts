import { typeDefs } from '@farwatch/api-client/contract';
import { buildSchema, getNamedType, type GraphQLField, type GraphQLObjectType } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { actor, cve, sighting } from '../testing/drafts';
import { TestServer } from '../testing/testServer';

// Clients are written against these names. More may be added, and none taken away.

const DATES = 'dateValue startDateTime endDateTime';
const LIST = `searchTerm filter sortJson page ${DATES}`;
const REQUEST = 'type aspect severity subject description';

const ARGUMENTS = {
  'dossiers baseDossier': 'query sort',
  dossiers: 'filters',
  baseDossierCount: 'query',
  'dossierDetail userDossier dossierTtps isDossierAccessableById isMyReportAccessable': 'id',
  'reportDetail organisationReportDetail mispReportDetail relatedReports': 'id',
  referencedReport: 'reportId',
  'reports organisationReports baseSighting sightings federatedSearch': LIST,
  'reports federatedSearch cves': 'isWidget',
  federatedSearch: 'searchEndpoints',
  'reportSavedSearch customerSpecificReportSavedSearch': `id page sortJson ${DATES}`,
  'sightingsCountries sightingsSectors': `searchTerm filter ${DATES}`,
  cves: 'page size sorted filter search dateFilter startDateTime endDateTime vendors products reports',
  cve: 'cveId userId email orgId orgName',
  serviceRequests: 'pageIndex pageSize',
  help: 'name',
  reportWidgets: 'query dateValue page sort',
  metrics: 'model metric subMetric date startDateTime endDateTime exclude',
  lookUpIocs: 'text',
  checkExposure: 'products',
  'addSavedSearchDossier addSavedSearchSighting': 'searchTerm searchName filter',
  'addSavedSearchSighting updateSightingNotifyOnIngest': 'notifyOnIngest',
  'deleteSavedSearchDossier deleteSavedSearchSighting updateSightingNotifyOnIngest': 'id',
  'deleteReportDocument deleteCustomerSpecificReportDocument updateDashboard': 'id',
  updateUserFavoriteReport: 'reportId isReportFavorited',
  'tiServiceRequest irServiceRequest stServiceRequest generalServiceRequest': REQUEST,
  'createDashboard updateDashboard': 'preferences',
  'createUserSettings updateUserSettings': 'name value',
  updateNavBarSettings: 'navBarExpanded',
};

const ACTOR = 'id primaryName tag priority origin actorType firstSeen lastUpdated aliases label';
const CVE = 'cveId cvssScore created modified description categories nicknames tags vendors';

const FIELDS = {
  'reportDetail organisationReportDetail': `id reportId title summary uploadedDate createdDate
    rating isValid subscriptions.id subscriptions.value threatCategories threatActorTags tlpStatus
    sectorRelevances regionRelevances mitreAttacks.id mitreAttacks.name mitreAttacks.value fileName
    fileType markdownContent tags.type tags.value iocs.originalValue iocs.value iocs.type
    isOrganisationReport favouritedBy isFavourite favouriteUsers`,
  'reports.content organisationReports.content reportWidgets.content':
    'id title summary nicknames uploadedDate',
  'relatedReports referencedReport': 'id title summary reportId uploadedDate',
  mispReportDetail: 'id info',
  reportSubscriptions: 'id value',
  'dossiers.content baseDossier.content dossierDetail.edges.node dossierOfTheMonth': ACTOR,
  userDossier: `${ACTOR} summary severity targetedRegions targetedCountries attribution
    targetedSectors targetedOther capabilityLevel capabilities relationships.actor.primaryName
    relationships.actor.tag relationships.relationship tools.name tools.description`,
  dossierOfTheMonth: 'isActorOfTheMonth totalReports',
  'dossierOfTheMonth.country': 'commonName officialName alpha3 alpha2 region subRegion',
  dossierTtps: 'name value total',
  'sightings.content baseSighting.content': `sightingId sighting_id createdAt firstSeen lastSeen
    tipoEvidence orgConfidence infectionConfidence actorTag actorPrimaryName actorType orgId
    orgCountry orgSector orgRegion isActorExist`,
  sightingsCountries: 'country count',
  sightingsSectors: 'sector count',
  federatedSearch: ['actors', 'iocs', 'myReports', 'reports', 'sightings', 'cves']
    .map((section) => `${section}.totalCount ${section}.content`)
    .join(' '),
  'federatedSearch.iocs.content': `id signature info link date confidence priority missing report
    report_id subscribed actors.actorName actors.actorTag actors.isActorExist`,
  lookUpIocs: 'original value type status matches.title',
  checkExposure: 'product cveId verdict',
  cves: 'totalCount pageCount',
  'cves.cves cve': `${CVE} references.tags`,
  'cves.cves.vendors':
    'vendor parsedVendor vendorId products.product products.parsedProduct products.productId',
  cve: `affectedProducts attackComplexity attackVector availabilityImpact cisaKev
    confidentialityImpact configurationRelationship.parentId configurationRelationship.childIds
    cveVersion cvssVersion exploitabilityScore hasExploit hasPatch impactScore integrityImpact
    privilegesRequired related_cves scope severity userInteraction vector actors products`,
  'cve.configurationContent': 'configId negate operator',
  'cve.configurationContent.cpeMatch':
    'vulnerable uri minVersion maxVersion minInclusive maxInclusive product vendor',
  'cve.references': 'date source url',
  'cve.reports': 'description id allTags.type allTags.value title created documentId',
  reportTableSavedSearch: `id type is_system notify_on_ingest search_name search_term
    start_date_time end_date_time date_value total_match filter`,
  'savedSearchDossier savedSearchSighting': `id searchName searchTerm ${DATES} category filter type
    isDefault isSystem totalMatch notifyOnIngest`,
  'isDossierAccessable isDossierAccessableById isSightingAccessable isMyReportAccessable':
    'isValid',
  serviceRequests: 'totalCount edgeCount edges.node.createdDate edges.node.type edges.node.subject',
  dashboard: 'id preferences',
  settings: 'name value navBarExpanded',
  maintenance: 'fromDate toDate',
  help: 'name content',
  serviceInformation: 'text',
  metrics: 'name subName value actorTag',
  'organisationListingAll.content organisationSearchingAll.content organisationBasic':
    'organisationId organisationName status scope activity_range',
  'userListingAll.content userSearchingAll.content userBasicAll': 'userName userId organisationId',
};

const FILTERS = {
  'reports(filter: $by)': `actor subscription id title technique sector region tag ioc filename
    category origin type`,
  'dossiers(filters: $by)': 'tag name priority origin type region country sector tool technique',
  'sightings(filter: $by)': `type actor_class region sector org_id org_country actor_tag origin
    infection_confidence org_confidence`,
  'cves(filter: $by)': `cve_id severity attack_vector attack_complexity privileges_required
    user_interaction scope confidentiality_impact integrity_impact availability_impact ref_tags`,
};

const words = (text: string): string[] => text.trim().split(/\s+/);
const pairsIn = (table: Record<string, string>): [string, string][] =>
  Object.entries(table).flatMap(([owners, names]) =>
    words(owners).flatMap((owner) => words(names).map((name): [string, string] => [owner, name])),
  );

describe('the schema', () => {
  const schema = buildSchema(typeDefs);
  const roots = { ...schema.getQueryType()?.getFields(), ...schema.getMutationType()?.getFields() };
  const fieldAt = (path: string): GraphQLField<unknown, unknown> | undefined => {
    const [root = '', ...names] = path.split('.');
    return names.reduce(
      (field, name) => field && (getNamedType(field.type) as GraphQLObjectType).getFields()[name],
      roots[root],
    );
  };

  it('has each published argument', () => {
    const has = (operation: string, argument: string) =>
      fieldAt(operation)?.args.some(({ name }) => name === argument);
    expect(pairsIn(ARGUMENTS).filter((pair) => !has(...pair))).toEqual([]);
  });

  it('has each published field', () => {
    const paths = pairsIn(FIELDS).map((pair) => pair.join('.'));
    expect(paths.filter((path) => !fieldAt(path))).toEqual([]);
  });
});

describe('the lists', () => {
  let server, reader;
  beforeAll(async () => {
    server = await TestServer.start();
    reader = await server.caller('CNTNT');
    await server.store([
      actor('Tallow Godwit', { origin: 'San Marelo' }),
      actor('Gallows Stoat', { origin: 'Drovania' }),
      sighting('S-1', { actorName: 'Tallow Godwit' }),
      sighting('S-2', { actorName: 'Gallows Stoat' }),
      cve('CVE-2099-0001', { score: 0 }),
      cve('CVE-2099-0002', { score: 5 }),
      cve('CVE-2099-0003'),
    ]);
  });
  afterAll(() => server.stop());

  const filtered = (call: string, key: string, value: string, fields = 'totalCount') =>
    reader.get(`query ($by: [FilterInput!]) { ${call} { ${fields} } }`, { by: [{ key, value }] });

  it.each(Object.entries(FILTERS))('%s takes each published key', async (call, keys) => {
    for (const key of words(keys))
      expect(await filtered(call, key, 'nothing.example'), key).toEqual({ totalCount: 0 });
  });

  it("find sightings by their actor's origin", async () => {
    const [fields, found] = ['content { sighting_id }', { content: [{ sighting_id: 'S-1' }] }];
    expect(await filtered('sightings(filter: $by)', 'origin', 'san marelo', fields)).toEqual(found);
    expect(await reader.get(`{ sightings(searchTerm: "origin:mar*") { ${fields} } }`)).toEqual(
      found,
    );
  });

  it('find a severity by the name that is shown for it', async () => {
    const [fields, found] = ['cves { cveId }', { cves: [{ cveId: 'CVE-2099-0001' }] }];
    expect(await filtered('cves(filter: $by)', 'severity', 'N/A', fields)).toEqual(found);
    expect(await reader.get(`{ cves(search: "severity:n/a") { ${fields} } }`)).toEqual(found);
  });

  it.each(['vendors', 'products'])('refuse an empty value among the %s', async (argument) => {
    await expect(reader.get(`{ cves(${argument}: [""]) { totalCount } }`)).rejects.toThrow(
      'Error, search filter is invalid',
    );
  });
});
