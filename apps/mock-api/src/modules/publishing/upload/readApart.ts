import { fork } from 'node:child_process';
import { say } from '../../../i18n/message';
import type { Reading, Upload } from './readUpload';

export interface Caps {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Job extends Pick<Caps, 'megabytes'> {
  readonly upload: Upload;
}

const CAPS: Caps = { seconds: 60, megabytes: 1024 };

/** Reads in a process of its own, the built `readerProcess.ts`, which has none of the server's settings. */
export async function readApart(
  script: URL,
  upload: Upload,
  { seconds, megabytes }: Caps = CAPS,
): Promise<Reading> {
  const child = fork(script, { serialization: 'advanced', env: {}, execArgv: [] });
  const tooSlow = { reason: say('documents:tooSlow', { seconds }) };
  const tooHeavy = { reason: say('documents:tooHeavy', { megabytes }) };
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Reading>((resolve, reject) => {
      timer = setTimeout(() => resolve(tooSlow), seconds * 1000);
      child.on('message', (reply: Reading | 'outOfMemory') =>
        resolve(reply === 'outOfMemory' ? tooHeavy : reply),
      );
      child.on('error', reject);
      child.once('close', () => resolve({ reason: say('documents:tooComplex') }));
      child.send({ upload, megabytes } satisfies Job);
    });
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
  }
}
