import { resolve } from 'node:path';
import type { Command } from 'commander';
import { readClusterUrls } from '../cluster/urls';
import { readConfig } from '../config';
import { openInstallation, type Installation, type InstallationOptions } from '../installation';

// Relative to the built command.
const UPLOAD_READER = new URL('./uploadReader.js', import.meta.url);

export function dataFolderOf(command: Command): string {
  return resolve(command.optsWithGlobals<{ dataDir: string }>().dataDir);
}

export function openDataFolder(
  command: Command,
  options: InstallationOptions = {},
): Promise<Installation> {
  return openInstallation(dataFolderOf(command), {
    vendorName: readConfig(process.env).vendorName,
    cluster: readClusterUrls(process.env),
    uploadReader: UPLOAD_READER,
    ...options,
  });
}

export async function withDataFolder(
  command: Command,
  work: (installation: Installation) => Promise<void>,
  options?: InstallationOptions,
): Promise<void> {
  const installation = await openDataFolder(command, options);
  try {
    await work(installation);
  } finally {
    await installation.close();
  }
}
