import { usePublishingCalls } from '@farwatch/api-client';
import { publishingStrings, useStrings, type PublicationAction } from '@farwatch/ui';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useNotifier } from '../../notifications/useNotifier';

/** Carries an action out and says how it went. Resolves to whether it was done. */
export function usePublicationAction(): (
  action: PublicationAction,
  id: string,
) => Promise<boolean> {
  const t = useStrings(publishingStrings);
  const calls = usePublishingCalls();
  const { toast } = useNotifier();
  const messageOf = useFailureMessage();
  return async (action, id) => {
    try {
      await calls[action](id);
      toast('success', t(`done.${action}`));
      return true;
    } catch (error) {
      toast('error', messageOf(error));
      return false;
    }
  };
}
