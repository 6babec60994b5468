import { paths, readUserAgent } from '@farwatch/domain';
import { defineLetter } from '../mail/letter';
import type { Caller } from './caller';

type SecurityEvent =
  | 'newBrowser'
  | 'passwordChanged'
  | 'passwordReset'
  | 'twoFactorEnabled'
  | 'twoFactorDisabled'
  | 'recoveryCodeUsed'
  | 'recoveryCodesRenewed'
  | 'tokenCreated'
  | 'codesFailing';

interface Notice extends ReturnType<typeof readUserAgent> {
  readonly event: SecurityEvent;
  readonly at: string;
  readonly address: string | null;
}

export const SECURITY_NOTICE = defineLetter<Notice>(
  'security-notice',
  async ({ t, link, address: email }, { event, at, address, browser, system }) => {
    const unknown = t('account:unknown');
    return {
      subject: t(`account:${event}.subject`),
      paragraphs: [
        t(`account:${event}.text`, { email }),
        t('account:origin', {
          time: at.slice(0, 16).replace('T', ' '),
          address: address ?? unknown,
          browser: [browser, system].filter(Boolean).join(', ') || unknown,
        }),
        t('account:ifNotYou', { link: link(paths.resetPassword) }),
      ],
    };
  },
);

export function notify(caller: Caller, userId: number, event: SecurityEvent): Promise<void> {
  const { db, now, address, userAgent } = caller;
  const notice = { event, at: now().toISOString(), address, ...readUserAgent(userAgent) };
  return SECURITY_NOTICE.queue(db, { userId }, notice, now());
}
