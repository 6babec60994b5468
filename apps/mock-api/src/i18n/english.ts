import account from '../../locales/en-US/account.json';
import actors from '../../locales/en-US/actors.json';
import administration from '../../locales/en-US/administration.json';
import aiSearch from '../../locales/en-US/aiSearch.json';
import alerts from '../../locales/en-US/alerts.json';
import cves from '../../locales/en-US/cves.json';
import dashboard from '../../locales/en-US/dashboard.json';
import documents from '../../locales/en-US/documents.json';
import exposure from '../../locales/en-US/exposure.json';
import iocs from '../../locales/en-US/iocs.json';
import mail from '../../locales/en-US/mail.json';
import maintenance from '../../locales/en-US/maintenance.json';
import publishing from '../../locales/en-US/publishing.json';
import reports from '../../locales/en-US/reports.json';
import request from '../../locales/en-US/request.json';
import savedSearches from '../../locales/en-US/savedSearches.json';
import search from '../../locales/en-US/search.json';
import serviceRequests from '../../locales/en-US/serviceRequests.json';
import sources from '../../locales/en-US/sources.json';

/** One namespace for each area that refuses or sends mail. */
export const english = {
  account,
  actors,
  administration,
  aiSearch,
  alerts,
  cves,
  dashboard,
  documents,
  exposure,
  iocs,
  mail,
  maintenance,
  publishing,
  reports,
  request,
  savedSearches,
  search,
  serviceRequests,
  sources,
};
