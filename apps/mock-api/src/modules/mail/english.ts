import mail from '../../../locales/en-US/mail.json';

/** One namespace for each feature that sends mail. */
export const english = {
  mail,
};
