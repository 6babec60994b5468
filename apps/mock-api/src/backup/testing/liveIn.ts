import { TOTP } from 'otpauth';
import type { Call } from './callThrough';

export const UPLOAD = `# Quillwort loader returns

TLP:AMBER

Quillwort is back, and calls home to quillwort-gate[.]example and 203.0.113.77. Überprüft: 報告.
`;
export const ATTACHMENT = Buffer.from([0, 255, 254, 13, 10, 26, 128]);
const PICTURE =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

interface Named {
  readonly id: string;
  readonly name: string;
}

export async function enrol(call: Call): Promise<{ secret: string; recoveryCodes: string[] }> {
  const path = '/api/user/registration/totp';
  const { secret, ticket } = await call<{ secret: string; ticket: string }>(path, {});
  const code = new TOTP({ secret }).generate();
  return { secret, ...(await call<{ recoveryCodes: string[] }>(path, { ticket, code }, 'PUT')) };
}

/** What a customer sets up, so that later arrivals alert them. */
export async function settleIn(customer: Call): Promise<void> {
  const search = { search_name: 'Quillwort', search_term: 'quillwort', notify_on_ingest: true };
  await customer('/api/saved-searches/reports', search);
  await customer('/api/ioc/watched', { text: '203.0.113.77', note: 'Seen at the gate' });
  await customer('/api/aisearch/consent', { consent: true }, 'PUT');
  const verdict = { ref_id: 'r1', query: 'Who is it?', answer: 'Unknown.', is_helpful: false };
  await customer('/api/aisearch/feedback', verdict);
  await customer(`mutation {
    createDashboard(preferences: ${JSON.stringify('{"widgets":[]}')}) { id }
    updateAlertSettings(wantsExposure: false) { delivery }
    recordDashboardVisit
    recordExposureVisit
  }`);
}

/** Gives the id of the report that it publishes from an upload. */
export async function runTheService(admin: Call, organisation: string): Promise<string> {
  const scope = await admin<Record<'subscriptions' | 'organisations', Named[]>>(
    '/api/subscription/report_scope',
  );
  const idIn = (list: Named[], name: string): unknown => list.find((one) => one.name === name)?.id;
  const store = async (content: string, publish: boolean): Promise<string> => {
    const { uploadId, form } = await admin<{ uploadId: string; form: object }>(
      '/api/ingestion/file?name=quillwort.md',
      Buffer.from(content),
    );
    const audience = { subscriptionIds: [idIn(scope.subscriptions, 'Public')] };
    const date = new Date().toISOString().slice(0, 10);
    const sent = { form: { ...form, ...audience, date }, uploadId, publish };
    return (await admin<Named>('/api/ingestion', sent)).id;
  };
  const reportId = await store(UPLOAD, true);
  await store(UPLOAD.replace('returns', 'in draft'), false);

  const { dossiers, cves } = await admin<{
    dossiers: { content: [Named] };
    cves: { cves: [{ cveId: string }] };
  }>('{ dossiers { content { id } } cves { cves { cveId } } }');
  await admin(`mutation {
    updateDossier(id: "${dossiers.content[0].id}", changes: { aliases: ["Lamp Chaser"] }, picture: "${PICTURE}") { id }
    updateCveNicknames(cveId: "${cves.cves[0].cveId}", nicknames: ["GateCrash"])
    saveMaintenanceWindow(fromDate: "2099-01-01T00:00:00Z", toDate: "2099-01-01T02:00:00Z", message: "New disks") { id }
  }`);
  const organisationId = idIn(scope.organisations, organisation);
  await admin('/api/user/invitation', { organisationId, text: 'invited@quillfeather.example' });
  const feed = { name: 'Harbour ISAC', address: 'https://isac.example/feed', isEnabled: false };
  await admin('/api/sources', { ...feed, subscription: 'Public' });
  return reportId;
}

export async function readAndAsk(
  customer: Call,
  reportId: string,
): Promise<{ requestId: string; attachmentId: string }> {
  await customer('/api/report_rating', { report_id: reportId, rating: 3 });
  await customer('/api/ioc/event/view', { category: 'report', value: reportId, link: '/reports' });
  await customer('/api/feeds/misp/manifest.json');
  const { id } = await customer<Named>('/api/service_request/attachment?name=a.bin', ATTACHMENT);
  const { own } = await customer<{ own: { content: [Named] } }>(
    '{ own: organisationReports { content { id } } }',
  );
  const { request } = await customer<{ request: Named }>(`mutation {
    updateUserFavoriteReport(reportId: "${own.content[0].id}", isReportFavorited: true) { isFavourite }
    request: tiServiceRequest(type: "request-for-information", aspect: "actor", subject: "Quillwort",
      description: "Who runs it?", attachmentIds: ["${id}"]) { id }
  }`);
  return { requestId: request.id, attachmentId: id };
}
