import { RESET_LETTER } from '../passwordReset/letter';
import { SECURITY_NOTICE } from '../session/notices';
import { ALERT_LETTER } from '../alerts/alertLetter';
import { REQUEST_ANSWERED, REQUEST_FOR_DESK, REQUEST_RECEIVED } from '../serviceRequests/letters';
import { INVITATION } from '../administration/invitationLetter';
import { TWO_FACTOR_RESET } from '../administration/resetLetter';
import type { Composer } from './letter';

/** Every kind of mail that the outbox can hold. */
export const letters: readonly { readonly kind: string; readonly compose: Composer<never> }[] = [
  ALERT_LETTER,
  INVITATION,
  TWO_FACTOR_RESET,
  RESET_LETTER,
  SECURITY_NOTICE,
  REQUEST_RECEIVED,
  REQUEST_FOR_DESK,
  REQUEST_ANSWERED,
];
