import account from '../../../locales/en-US/account.json';
import alerts from '../../../locales/en-US/alerts.json';
import administration from '../../../locales/en-US/administration.json';
import mail from '../../../locales/en-US/mail.json';
import serviceRequests from '../../../locales/en-US/serviceRequests.json';

/** One namespace for each feature that sends mail. */
export const english = {
  account,
  alerts,
  administration,
  mail,
  serviceRequests,
};
