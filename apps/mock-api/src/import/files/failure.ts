import { UnreadableFile, type Rejection } from '../reader';

export const WHOLE_FILE = 'whole file';

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission to read it is denied',
  EPERM: 'permission to read it is denied',
  ELOOP: 'the symbolic link leads back to itself',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function rejectionOf(file: string, error: unknown): Rejection {
  if (error instanceof UnreadableFile) return { file, place: error.place, reason: error.message };
  const reason = SYSTEM_REASONS[codeOf(error)] ?? `it could not be read: ${messageOf(error)}`;
  return { file, place: WHOLE_FILE, reason };
}
