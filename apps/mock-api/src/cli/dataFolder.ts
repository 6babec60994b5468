import { resolve } from 'node:path';
import type { Command } from 'commander';
import { readConfig } from '../config';
import { openInstallation, type Installation, type InstallationOptions } from '../installation';

export function dataFolderOf(command: Command): string {
  return resolve(command.optsWithGlobals<{ dataDir: string }>().dataDir);
}

export function openDataFolder(
  command: Command,
  options: InstallationOptions = {},
): Promise<Installation> {
  return openInstallation(dataFolderOf(command), {
    vendorName: readConfig(process.env).vendorName,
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
