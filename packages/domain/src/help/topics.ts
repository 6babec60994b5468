import { paths } from '../navigation/paths';

/** In the order of the contents. `index` is the page at `/help` itself. */
export const HELP_TOPICS = [
  'index',
  'dashboard',
  'federated_search',
  'reporting',
  'dossiers',
  'sighting',
  'ioc_search',
  'ai_search',
  'cves',
  'my_reports',
  'service_requests',
  'signature_feed_misp',
  'administration',
] as const;

export type HelpTopic = (typeof HELP_TOPICS)[number];

export function helpPath(topic: HelpTopic): string {
  return topic === 'index' ? paths.help : `${paths.help}/${topic}`;
}
