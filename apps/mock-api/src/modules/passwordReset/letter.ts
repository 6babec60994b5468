import { issueLink } from '../accounts/links';
import { defineLetter } from '../mail/letter';

export const RESET_LETTER = defineLetter('password-reset', async (writing) => {
  const { db, now, recipient, t, link } = writing;
  if (!recipient) return null;
  return {
    subject: t('account:reset.subject'),
    paragraphs: [
      t('account:reset.text', { email: recipient.email }),
      link(await issueLink(db, recipient.userId, 'reset', now())),
      t('account:reset.ifNotYou'),
    ],
  };
});
