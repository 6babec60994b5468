import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';
import { federatedSearch } from './federatedSearch';
import { suggestValues } from './suggestValues';

// Both check the viewer's rights section by section.
export const searchOperations: Operations = {
  federatedSearch: [signedIn, federatedSearch],
  suggestValues: [signedIn, suggestValues],
};
