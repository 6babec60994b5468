import type { Config } from '../config';
import type { Installation } from '../installation';
import type { Viewer } from '../modules/accounts/viewer';

/** What every resolver, service and repository is given. */
export interface Context extends Installation {
  readonly config: Config;
  readonly viewer: Viewer;
}
