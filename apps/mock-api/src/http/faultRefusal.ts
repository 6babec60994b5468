import { adviceOn, isDiskFull } from '../database/storageFaults';
import { say } from '../i18n/message';
import { log } from '../monitoring/log';
import { Outage } from '../outage';
import { Refusal } from '../refusal';
import { IndexRebuilding } from '../search/sqlite/selfMending';

/**
 * The refusal for a fault whose cause a user may know, and otherwise the error itself. Faults become
 * refusals only here, since a job passes over a refusal where it must try again after a fault.
 */
export function faultRefusal<Fault>(error: Fault): Fault | Refusal {
  if (error instanceof IndexRebuilding) return new Refusal('UNAVAILABLE', say('search:rebuilding'));
  if (error instanceof Outage) {
    log.error({ err: error }, 'A request met an outage');
    const isSearch = error.server === 'OpenSearch';
    return new Refusal('UNAVAILABLE', say(isSearch ? 'search:unavailable' : 'request:unavailable'));
  }
  const advice = adviceOn(error);
  if (advice) log.error(advice);
  return isDiskFull(error) ? new Refusal('DISK_FULL', say('request:diskFull')) : error;
}
