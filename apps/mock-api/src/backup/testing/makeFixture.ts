import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { BANK } from '../../sample/content/audience';
import { CommandRun, serving } from '../../testing/builtCommand';
import { callThrough, type Call } from './callThrough';
import { tablesIn } from './contents';
import { enrol, readAndAsk, runTheService, settleIn } from './liveIn';

// Lives in a data folder through the built command, then keeps its backup and what the API answered.

const PASSWORD = 'lantern over the quay';
const EMAILS = { admin: 'admin@farwatch.example', customer: 'keeper@quillfeather.example' };

const target = join(import.meta.dirname, '../../../fixtures', process.argv[2] ?? '');
if (!process.argv[2] || existsSync(`${target}.tar.gz`))
  throw new Error('Give the name of a new fixture. One that was released is never made again.');
const folder = mkdtempSync(join(tmpdir(), 'farwatch-fixture-'));

async function run(...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await new CommandRun(folder, args, {}, PASSWORD).ended;
  if (status !== 0) throw new Error(stderr);
  return stdout.trim();
}

function questions(reportId: string, requestId: string): Record<keyof typeof EMAILS, string[]> {
  const lists = `{
    reports(searchTerm: "*") { totalCount } organisationReports { totalCount content { id title } }
    dossiers { totalCount } sightings { totalCount } cves { totalCount } }`;
  return {
    customer: [
      lists,
      `{ reports(searchTerm: "quillwort") { content { id title } } favouriteReportIds }`,
      `{ reportDetail(id: "${reportId}") { id title rating } }`,
      `{ dossiers(query: "\\"Lamp Chaser\\"") { content { id primaryName aliases } } }`,
      '{ cves(search: "nickname:GateCrash") { cves { cveId cvssScore } } }',
      '{ lookUpIocs(text: "203.0.113.77") { status matches { title } } }',
      `{ serviceRequest(id: "${requestId}") { subject attachments { name size } } }`,
      '{ dashboard { id preferences } alertSettings { wantsExposure } }',
      '{ inbox { totalCount } exposureQueue { totalCount } }',
      '/api/saved-searches/reports',
      '/api/ioc/watched',
      '/taxii2/intel/collections/7f3b2a64-9c1e-4d58-b0a7-6e5d4c3f2a19/manifest?limit=5',
    ],
    admin: [
      lists,
      '{ auditLog(action: "publishing") { content { id at action actor subject } } }',
      '{ maintenanceWindows { id message } serviceRequestQueue { totalCount } }',
      '/api/ingestion?state=draft',
      '/api/aisearch/feedback',
    ],
  };
}

/** Hashes do not compress, and a fixture stays in the repository for good. */
function thinOut(): void {
  const records = new Sqlite(join(folder, 'records.db'));
  records.exec(`
    delete from sightings where id % 20 != 0;
    delete from report_iocs where position >= 8;
    update reports set ioc_count = min(ioc_count, 8);`);
  records.close();
  rmSync(join(folder, 'search.db'));
}

async function untilMailed(): Promise<void> {
  const isBusy = ({ alerts = [], outbox = [] } = tablesIn(folder)): boolean =>
    alerts.length === 0 || /"mailing":null|"queued"/.test([...alerts, ...outbox].join());
  while (isBusy()) await sleep(500);
}

await run('sample', 'load');
thinOut();
await run('user', 'add', EMAILS.admin, '--role', 'GLBADM', '--password-stdin');
const inBank = ['--organisation', BANK.organisation];
await run('user', 'add', EMAILS.customer, '--role', 'ORGADM', ...inBank, '--password-stdin');
const tokens = {
  admin: await run('token', 'create', EMAILS.admin),
  customer: await run('token', 'create', EMAILS.customer),
};

const server = await serving(folder, { FARWATCH_PUBLIC_URL: 'http://portal.farwatch.example' });
try {
  const send = (path: string, init: RequestInit): Promise<Response> =>
    fetch(server.url + path, init);
  const as = (who: keyof typeof EMAILS): Call =>
    callThrough(send, { authorization: `Bearer ${tokens[who]}` });
  const signIn = { email: EMAILS.customer, password: PASSWORD };
  const { headers } = await send('/api/auth/login', {
    method: 'POST',
    body: JSON.stringify(signIn),
  });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const twoFactor = await enrol(callThrough(send, { cookie }));
  await settleIn(as('customer'));
  const reportId = await runTheService(as('admin'), BANK.organisation);
  const { requestId, attachmentId } = await readAndAsk(as('customer'), reportId);
  await untilMailed();

  const answers = [];
  for (const [who, asked] of Object.entries(questions(reportId, requestId)))
    for (const question of asked)
      answers.push({ who, question, answer: await as(who as keyof typeof EMAILS)(question) });
  const notes = { madeAt: new Date(), signIn, twoFactor, tokens, reportId, attachmentId, answers };
  await run('backup', `${target}.tar.gz`);
  const archive = gunzipSync(readFileSync(`${target}.tar.gz`));
  writeFileSync(`${target}.tar.gz`, gzipSync(archive, { level: 9 }));
  writeFileSync(`${target}.json`, JSON.stringify(notes, null, 2));
  const empty = Object.entries(tablesIn(folder)).filter(([, rows]) => rows.length === 0);
  console.log(`Made ${target}.tar.gz. No rows in: ${empty.map(([name]) => name).join(', ')}.`);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
