import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../src/config';
import type { Context } from '../../src/http/context';
import { runImport } from '../../src/import/runImport';
import { openInstallation } from '../../src/installation';
import { addUser, findUser } from '../../src/modules/accounts/users';
import { loadViewer } from '../../src/modules/accounts/viewer';
import { actorDirectory } from '../../src/modules/actors/directory';
import { answerQuestion } from '../../src/modules/aiSearch/answer';
import { settle } from '../../src/settle';
import { HARD_TUNING } from './hardQuestions';
import { FIRST_HELD_OUT, TUNING } from './questions';
import { SECOND_HELD_OUT } from './secondHeldOut';

const READER = 'reader@bench.example';

const SETS = {
  Tuning: TUNING,
  'Tuning, hard': HARD_TUNING,
  'First held out': FIRST_HELD_OUT,
  'Second held out': SECOND_HELD_OUT,
};

interface Outcome {
  readonly set: string;
  readonly ask: string;
  /** Empty when the right reply is to decline. */
  readonly sources: readonly string[];
  /** Each reference's source, named as the labels name it. */
  readonly cited: readonly string[];
}

const isAnswerable = ({ sources }: Outcome): boolean => sources.length > 0;

function isRight({ sources, cited }: Outcome, among = 3): boolean {
  if (sources.length === 0) return cited.length === 0;
  return cited
    .slice(0, among)
    .some((name) =>
      sources.some((source) =>
        source.startsWith('@') ? name === source : name.startsWith(source),
      ),
    );
}

async function askAll(context: Context): Promise<Outcome[]> {
  const reports = await context.db
    .selectFrom('reports')
    .select(['public_id', 'file_name'])
    .execute();
  const names = new Map([
    ...reports.map(({ public_id, file_name }) => [public_id, file_name] as const),
    ...(await actorDirectory(context.db)).actors.map(({ id, tag }) => [id, `@${tag}`] as const),
  ]);
  const listener = { signal: new AbortController().signal, onDraft() {} };
  const outcomes: Outcome[] = [];
  for (const [set, questions] of Object.entries(SETS)) {
    for (const [ask, ...sources] of questions) {
      const { references } = await answerQuestion(context, { ask }, listener);
      outcomes.push({
        set,
        ask,
        sources,
        cited: references.map(({ id, title }) => names.get(id) ?? title),
      });
    }
  }
  return outcomes;
}

function print(outcomes: readonly Outcome[]): void {
  const share = (among: readonly Outcome[], holds: (outcome: Outcome) => boolean): string => {
    const count = among.filter((outcome) => holds(outcome)).length;
    return `${count} of ${among.length} (${((100 * count) / among.length).toFixed(1)}%)`;
  };
  console.log(
    '| Questions | Right source in the first three | Right source first | Wrongly declined | Unanswerable declined |',
  );
  console.log('| --- | ---: | ---: | ---: | ---: |');
  for (const name of Object.keys(SETS)) {
    const set = outcomes.filter((outcome) => outcome.set === name);
    const answerable = set.filter(isAnswerable);
    const cells = [
      share(answerable, isRight),
      share(answerable, (outcome) => isRight(outcome, 1)),
      share(answerable, ({ cited }) => cited.length === 0),
      share(
        set.filter((outcome) => !isAnswerable(outcome)),
        isRight,
      ),
    ];
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
  console.log('\nMissed:');
  for (const { set, ask, cited } of outcomes.filter((outcome) => !isRight(outcome)))
    console.log(`- ${set}: ${ask} → ${cited.slice(0, 3).join(', ') || 'declined'}`);
}

/** Asks the labelled questions of the real feeds, with no model. */
export async function evaluateAnswers(
  workFolder: string,
  feeds: string,
  reuse: boolean,
): Promise<void> {
  console.log('## AI search on model-labelled questions\n');
  if (!existsSync(feeds))
    return console.log(`Skipped: ${feeds} is absent. Name a folder of feed files with --feeds.\n`);
  const folder = join(workFolder, 'answers');
  const isLoaded = reuse && existsSync(folder);
  if (!isLoaded) rmSync(folder, { recursive: true, force: true });
  const installation = await openInstallation(folder, { isBulkLoad: true });
  const { db, now } = installation;
  if (isLoaded) await settle(installation);
  else await runImport(installation, [feeds], { subscription: 'Public' });
  if (!(await findUser(db, READER))) await addUser(db, { email: READER, role: 'CNTNT' }, now());
  const viewer = await loadViewer(db, (await findUser(db, READER))?.id ?? 0, now());
  if (!viewer) throw new Error(`${READER} cannot sign in.`);
  print(await askAll({ ...installation, config: readConfig({}), viewer }));
  await installation.close();
}
