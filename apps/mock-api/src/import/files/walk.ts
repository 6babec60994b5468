import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';

export type Found =
  | { readonly kind: 'file'; readonly path: string; readonly size: number }
  | { readonly kind: 'skipped'; readonly path: string; readonly reason: string }
  | { readonly kind: 'failed'; readonly path: string; readonly error: unknown };

export function isHiddenName(name: string): boolean {
  return /^(?:\.(?!\.?$)|~\$|(?:__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

/** Gives a folder's files in the order of their names. `visited` holds folders' real paths. */
export async function* walk(path: string, visited: Set<string>): AsyncIterable<Found> {
  let children: string[];
  try {
    const stats = await stat(path);
    if (stats.isFile()) return yield { kind: 'file', path, size: stats.size };
    if (!stats.isDirectory()) {
      return yield { kind: 'skipped', path, reason: 'a pipe or a device, not a file' };
    }
    const real = await realpath(path);
    if (visited.has(real)) {
      return yield { kind: 'skipped', path, reason: 'a folder that has already been read' };
    }
    visited.add(real);
    children = (await readdir(path)).sort().map((name) => join(path, name));
  } catch (error) {
    return yield { kind: 'failed', path, error };
  }
  if (children.length === 0) yield { kind: 'skipped', path, reason: 'an empty folder' };
  for (const child of children) {
    if (isHiddenName(basename(child))) yield { kind: 'skipped', path: child, reason: 'hidden' };
    else yield* walk(child, visited);
  }
}
