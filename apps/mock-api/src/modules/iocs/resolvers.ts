import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { lookUpIocs } from './lookUpIocs';
import { wireIoc } from './wireIoc';

export const iocOperations: Operations = {
  lookUpIocs: [
    signedIn,
    async ({ text }, context) =>
      (await lookUpIocs(context, text)).map((ioc) => ({
        ...ioc,
        matches: ioc.matches.map(wireIoc),
      })),
  ],
};
