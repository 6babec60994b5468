import { execFileSync, spawnSync } from 'node:child_process';

/** Neither server runs as root, so root gives the folders to `nobody` and runs it as that user. */
export function unprivilegedUserFor(folders: readonly string[]): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  const user = { uid: idOf('-u'), gid: idOf('-g') };
  for (const folder of folders) {
    execFileSync('chown', ['-R', `${user.uid}:${user.gid}`, folder]);
    if (spawnSync('test', ['-w', folder], { ...user, cwd: '/' }).status === 0) continue;
    throw new Error(`The server runs as "nobody", who cannot reach ${folder}. Use another folder.`);
  }
  return user;
}
