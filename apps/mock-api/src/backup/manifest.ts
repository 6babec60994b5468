import { z } from 'zod';
import { KNOWN_MIGRATIONS } from '../database/migrate';
import { untranslatedRefusal } from '../refusal';
import { corrupt, notABackup, quoted } from './refusal';

// Every later release must read what this one writes. See docs/operations.md before changing it.
export const MANIFEST_NAME = 'farwatch-backup.json';
export const BACKUP_FORMAT = 1;
export const RECORDS = 'records.db';
export const MOST_MANIFEST_BYTES = 128 * 1024 * 1024;

const versionShape = z.object({ format: z.int().positive() });
const manifestShape = versionShape.extend({
  createdAt: z.iso.datetime(),
  /** How many migrations the records have had. */
  migrations: z.int().positive(),
  files: z.array(
    z.object({
      path: z.string(),
      size: z.int().nonnegative(),
      sha256: z.string().regex(/^[0-9a-f]{64}$/),
    }),
  ),
});

export type Manifest = z.infer<typeof manifestShape>;
export type ListedFile = Manifest['files'][number];

/** A relative path, with `/` between its parts, that stays inside its folder on every system. */
export function staysInside(path: string): boolean {
  const hasOddPart = path.split('/').some((part) => ['', '.', '..'].includes(part));
  return !hasOddPart && !/[\\\0]|^[a-z]:/i.test(path);
}

export function refuseOutside(file: string, path: string): void {
  if (!staysInside(path))
    throw untranslatedRefusal(
      `${file} has an entry that would leave the data folder: ${quoted(path)}.`,
    );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function readManifest(file: string, text: string): Manifest {
  const content = parsed(text);
  const newer = untranslatedRefusal(
    `${file} was made by a newer release of Farwatch. Upgrade to restore it.`,
  );
  if ((versionShape.safeParse(content).data?.format ?? 0) > BACKUP_FORMAT) throw newer;
  const manifest = manifestShape.safeParse(content).data;
  if (!manifest) throw corrupt(file, 'its manifest cannot be read');
  if (manifest.migrations > KNOWN_MIGRATIONS) throw newer;
  for (const { path } of manifest.files) refuseOutside(file, path);
  if (!manifest.files.some(({ path }) => path === RECORDS)) throw notABackup(file);
  return manifest;
}
