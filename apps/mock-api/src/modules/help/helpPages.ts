import type { HelpTopic } from '@farwatch/domain';
import administration from './pages/administration.md?raw';
import aiSearch from './pages/ai_search.md?raw';
import cves from './pages/cves.md?raw';
import dashboard from './pages/dashboard.md?raw';
import dossiers from './pages/dossiers.md?raw';
import federatedSearch from './pages/federated_search.md?raw';
import index from './pages/index.md?raw';
import iocSearch from './pages/ioc_search.md?raw';
import myReports from './pages/my_reports.md?raw';
import reporting from './pages/reporting.md?raw';
import serviceRequests from './pages/service_requests.md?raw';
import sighting from './pages/sighting.md?raw';
import signatureFeedMisp from './pages/signature_feed_misp.md?raw';

export const HELP_PAGES: Readonly<Record<HelpTopic, string>> = {
  administration,
  ai_search: aiSearch,
  cves,
  dashboard,
  dossiers,
  federated_search: federatedSearch,
  index,
  ioc_search: iocSearch,
  my_reports: myReports,
  reporting,
  service_requests: serviceRequests,
  sighting,
  signature_feed_misp: signatureFeedMisp,
};
