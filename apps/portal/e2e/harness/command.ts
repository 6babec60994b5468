import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { test } from '@playwright/test';
import { COMMAND, type Server } from './server';

/** Runs `farwatch import` on the server's folder, as an operator would. */
export async function importFile(
  server: Server,
  name: string,
  content: string,
  ...options: string[]
): Promise<void> {
  const file = test.info().outputPath(name);
  await writeFile(file, content);
  const args = [COMMAND, 'import', file, ...options, '--data-dir', server.dataDir];
  await promisify(execFile)(process.execPath, args);
}
