import { fork } from 'node:child_process';
import { say, type Message } from '../../../i18n/message';
import { WHOLE_FILE } from '../../../import/files/failure';
import type { Document } from '../../../import/formats/documents/document';
import type { Packed } from '../../../import/formats/documents/readPacked';
import { UnreadableFile } from '../../../import/reader';
import type { Reading, Upload } from './readUpload';

export interface Caps {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Job extends Pick<Caps, 'megabytes'> {
  readonly task: Upload | Packed;
}

const CAPS: Caps = { seconds: 60, megabytes: 1024 };
/** No one waits at a form for an import. */
const IMPORT_CAPS: Caps = { ...CAPS, seconds: 600 };

/** Reads in a process of its own, the built `readerProcess.ts`, which has none of the server's settings. */
async function inChild<Reply>(
  script: URL,
  task: Job['task'],
  { seconds, megabytes }: Caps,
): Promise<Reply | { readonly reason: Message }> {
  const child = fork(script, { serialization: 'advanced', env: {}, execArgv: [] });
  const tooSlow = { reason: say('documents:tooSlow', { seconds }) };
  const tooHeavy = { reason: say('documents:tooHeavy', { megabytes }) };
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => resolve(tooSlow), seconds * 1000);
      child.on('message', (reply: Reply | 'outOfMemory') =>
        resolve(reply === 'outOfMemory' ? tooHeavy : reply),
      );
      child.on('error', reject);
      child.once('close', () => resolve({ reason: say('documents:tooComplex') }));
      child.send({ task, megabytes } satisfies Job);
    });
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
  }
}

export function readApart(script: URL, upload: Upload, caps = CAPS): Promise<Reading> {
  return inChild<Reading>(script, upload, caps);
}

export function packedReaderApart(script: URL): (packed: Packed) => Promise<Document> {
  return async (packed) => {
    const read = await inChild<Document>(script, packed, IMPORT_CAPS);
    if ('reason' in read) throw new UnreadableFile(WHOLE_FILE, read.reason);
    return read;
  };
}
