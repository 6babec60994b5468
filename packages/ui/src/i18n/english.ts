import administration from '../../locales/en-US/administration.json';
import alerts from '../../locales/en-US/alerts.json';
import aiSearch from '../../locales/en-US/aiSearch.json';
import audit from '../../locales/en-US/audit.json';
import maintenance from '../../locales/en-US/maintenance.json';
import core from '../../locales/en-US/core.json';
import cve from '../../locales/en-US/cve.json';
import cveList from '../../locales/en-US/cveList.json';
import configurations from '../../locales/en-US/configurations.json';
import publishing from '../../locales/en-US/publishing.json';
import report from '../../locales/en-US/report.json';
import dossier from '../../locales/en-US/dossier.json';
import exposure from '../../locales/en-US/exposure.json';
import feeds from '../../locales/en-US/feeds.json';
import tokens from '../../locales/en-US/tokens.json';
import dashboard from '../../locales/en-US/dashboard.json';
import serviceRequests from '../../locales/en-US/serviceRequests.json';
import profile from '../../locales/en-US/profile.json';
import shell from '../../locales/en-US/shell.json';
import signIn from '../../locales/en-US/signIn.json';
import tabs from '../../locales/en-US/tabs.json';
import iocs from '../../locales/en-US/iocs.json';
import lists from '../../locales/en-US/lists.json';
import savedSearches from '../../locales/en-US/savedSearches.json';
import search from '../../locales/en-US/search.json';
import sightings from '../../locales/en-US/sightings.json';
import sources from '../../locales/en-US/sources.json';

/** One namespace for each feature. */
export const english = {
  administration,
  aiSearch,
  audit,
  maintenance,
  core,
  alerts,
  cve,
  cveList,
  configurations,
  publishing,
  report,
  dossier,
  exposure,
  feeds,
  tokens,
  dashboard,
  serviceRequests,
  profile,
  shell,
  signIn,
  tabs,
  iocs,
  lists,
  savedSearches,
  search,
  sightings,
  sources,
};
