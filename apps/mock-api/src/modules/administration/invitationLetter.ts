import { issueLink, LINK_HOURS } from '../accounts/links';
import { defineLetter } from '../mail/letter';

export const INVITATION = defineLetter<{ inviter: string }>(
  'invitation',
  async ({ db, now, recipient, t, link }, { inviter }) => {
    if (!recipient) return null;
    const user = await db
      .selectFrom('users')
      .select('invited_at')
      .where('id', '=', recipient.userId)
      .executeTakeFirst();
    if (!user?.invited_at) return null;
    return {
      subject: t('administration:invitation.subject'),
      paragraphs: [
        t('administration:invitation.invited', {
          inviter,
          organisation: recipient.organisation.name,
        }),
        t('administration:invitation.open', { count: LINK_HOURS.invitation }),
        link(await issueLink(db, recipient.userId, 'invitation', now())),
        t('administration:invitation.unexpected'),
      ],
    };
  },
);
