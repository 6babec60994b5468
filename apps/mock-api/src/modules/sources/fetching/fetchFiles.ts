import { joined, say } from '../../../i18n/message';
import { Refusal } from '../../../refusal';
import { fileUnder } from '../endpoint';
import { nothingStored, type Run } from './run';

async function fetchFile(run: Run, url: URL): Promise<void> {
  const name = /\w[\w.-]{0,99}$/.exec(url.pathname)?.[0] ?? 'download';
  const reply = await run.download(name, { url, etag: await run.mark(`etag:${name}`) });
  if (!reply) return;
  const stored = await run.store(name);
  if (stored.taken === 0) throw nothingStored(name, stored);
  // A file that was read only in part is asked for again, so that its problem stays in view.
  await run.setMarks({ [`etag:${name}`]: stored.problem ? null : reply.etag });
}

/** One file that fails does not keep the others from being stored. */
export async function fetchFiles(run: Run, files?: readonly string[]): Promise<void> {
  const { url } = run.endpoint;
  if (!files || /\.(?:json|gz|zip)$/i.test(url.pathname)) return fetchFile(run, url);
  const failed: string[] = [];
  let first: Refusal | undefined;
  for (const file of files) {
    await fetchFile(run, fileUnder(url, file)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      failed.push(file);
      first ??= error;
    });
  }
  if (first)
    throw new Refusal(
      first.code,
      joined([first.wording, say('sources:notStored', { files: failed.join(', ') })]),
    );
}
