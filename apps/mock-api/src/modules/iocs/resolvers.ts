import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { lookUpIocs } from './lookUpIocs';

export const iocOperations: Operations = {
  lookUpIocs: [signedIn, ({ text }, context) => lookUpIocs(context, text)],
};
