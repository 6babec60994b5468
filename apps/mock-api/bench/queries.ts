// Each asks for about what the portal's own page does.

const HIGHLIGHTS = 'highlights { field text ranges { start end } }';
const FACETS = 'facets { key values { value label count } }';
const REPORT = `id title summary nicknames createdDate tlpStatus tags { type value } ${HIGHLIGHTS}`;
const SIGHTING =
  'sightingId orgId orgSector orgCountry orgRegion firstSeen lastSeen actorPrimaryName tipoEvidence';
const CVE = `cveId description cvssScore cisaKev vendors { parsedVendor products { parsedProduct } } ${HIGHLIGHTS}`;

export const FEDERATED = `query ($term: String) { federatedSearch(searchTerm: $term) {
  reports { totalCount content { ${REPORT} } }
  myReports { totalCount content { ${REPORT} } }
  actors { totalCount content { id primaryName aliases priority origin ${HIGHLIGHTS} } }
  sightings { totalCount content { ${SIGHTING} } }
  iocs { totalCount content { signature title date priority actors { actorName } } }
  cves { totalCount content { ${CVE} } }
} }`;

export const CVES = `query ($term: String, $sorted: CveSortInput, $facets: [String!]) {
  cves(search: $term, sorted: $sorted, facets: $facets, size: 20) { totalCount cves { ${CVE} } ${FACETS} }
}`;

export const REPORTS = `query ($term: String) {
  reports(searchTerm: $term, facets: ["actor", "sector", "tag"]) { totalCount content { ${REPORT} } ${FACETS} }
}`;

export const SIGHTING_COUNTS = `query ($filter: [FilterInput!], $since: String) {
  sightingsCountries(filter: $filter, startDateTime: $since) { country count }
  sightingsSectors(filter: $filter, startDateTime: $since) { sector count }
}`;

export const SIGHTINGS = `query ($filter: [FilterInput!], $page: Int) {
  sightings(filter: $filter, page: $page, size: 100, facets: ["sector", "region", "actor_class", "type"]) {
    totalCount content { ${SIGHTING} } ${FACETS}
  }
}`;

export const IOCS =
  'query ($text: String!) { lookUpIocs(text: $text) { original status matches { title } } }';

export const EXPOSURE = `query ($products: [String!]!) {
  checkExposure(products: $products) { product cveId verdict }
}`;

export const FAVOURITE = `mutation ($id: String!, $isFavourite: Boolean!) {
  updateUserFavoriteReport(reportId: $id, isReportFavorited: $isFavourite) { id }
}`;
