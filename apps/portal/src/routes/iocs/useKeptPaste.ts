import { paths, type IocPaste } from '@farwatch/domain';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useSession } from '../../session/useSession';

export interface KeptPaste {
  readonly id: string;
  readonly paste: IocPaste;
}

interface Entry {
  readonly id: string;
  /** History outlives a session, and the next person at this window may press Back. */
  readonly userId: string | undefined;
  readonly fileName?: string;
  readonly content: string | ArrayBuffer;
}

/** Tabs copy their history state to session storage, which is small. Bytes are left out of that. */
const LONGEST_AS_TEXT = 100_000;

function contentOf(paste: IocPaste): Entry['content'] {
  if (paste.fileName !== undefined) return paste.bytes;
  const { text } = paste;
  return text.length > LONGEST_AS_TEXT ? new TextEncoder().encode(text).buffer : text;
}

function keptIn({ id, fileName, content }: Entry): KeptPaste | null {
  if (typeof content === 'string') return { id, paste: { text: content } };
  if (!(content instanceof ArrayBuffer)) return null;
  if (fileName !== undefined) return { id, paste: { fileName, bytes: content } };
  return { id, paste: { text: new TextDecoder().decode(content) } };
}

/** The paste lives in the history entry: out of the URL, and there after Back or a reload. */
export function useKeptPaste(): [KeptPaste | null, (paste: IocPaste | null) => void] {
  const navigate = useNavigate();
  const userId = useSession().user?.id;
  const stored = (useLocation().state as { paste?: Entry } | null)?.paste;
  const entry = stored?.userId === userId ? stored : undefined;

  // Each change of filter or page copies the entry, and must not look like a new paste.
  const read = () => ({ id: entry?.id, kept: entry ? keptIn(entry) : null });
  const [last, setLast] = useState(read);
  if (last.id !== entry?.id) setLast(read());

  function keep(paste: IocPaste | null): void {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const next = paste && { id, userId, fileName: paste.fileName, content: contentOf(paste) };
    void navigate(paths.iocs, { state: next && { paste: next satisfies Entry } });
  }
  return [last.kept, keep];
}
