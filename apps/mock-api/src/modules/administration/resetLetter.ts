import { defineLetter } from '../mail/letter';

export const TWO_FACTOR_RESET = defineLetter<{ admin: string }>(
  'two-factor-reset',
  async ({ t, link, address }, { admin }) => ({
    subject: t('administration:reset.subject'),
    paragraphs: [
      t('administration:reset.text', { admin, address }),
      t('administration:reset.next', { link: link('/profile/change-2fa') }),
    ],
  }),
);
