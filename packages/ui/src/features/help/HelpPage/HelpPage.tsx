import { HELP_TOPICS, helpPath, type Area, type HelpTopic, type Loadable } from '@farwatch/domain';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocale } from 'react-aria-components';
import { styled } from 'styled-components';
import { helpStrings, shellStrings, useStrings } from '../../../i18n';
import { Loaded, Markdown, Notice } from '../../../patterns';
import { Heading, Skeleton } from '../../../primitives';
import { AREA_ICONS } from '../../shell/areaIcons';
import { SectionColumns, SectionLink } from '../../shell/layouts/sections';

export interface HelpPageProps {
  topic: HelpTopic;
  /** English Markdown. */
  content: Loadable<string>;
}

const AREAS = {
  dashboard: 'dashboard',
  federated_search: 'search',
  reporting: 'reports',
  dossiers: 'actors',
  sighting: 'sightings',
  ioc_search: 'iocs',
  ai_search: 'aiSearch',
  cves: 'cves',
  my_reports: 'myReports',
  service_requests: 'serviceRequest',
  signature_feed_misp: 'signatures',
  administration: 'administration',
} as const satisfies Record<Exclude<HelpTopic, 'index'>, Area>;

const Article = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
  padding: clamp(var(--fw-space-16), 3vw, var(--fw-space-32));
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
`;

export function HelpPage({ topic, content }: HelpPageProps): ReactElement {
  const t = useStrings(helpStrings);
  const shell = useStrings(shellStrings);
  const area = shell('area.help');
  const isEnglish = /^en\b/i.test(useLocale().locale);
  const nameOf = (id: HelpTopic): string =>
    id === 'index' ? t('overview') : shell(`area.${AREAS[id]}`);
  return (
    <SectionColumns>
      <Heading level={1} data-title={shell('pageTitle', { page: nameOf(topic), product: area })}>
        {area}
      </Heading>
      <nav aria-label={t('topics')}>
        {HELP_TOPICS.map((id) => (
          <SectionLink
            key={id}
            href={helpPath(id)}
            aria-current={id === topic ? 'page' : undefined}
          >
            {id === 'index' ? <BookOpen /> : AREA_ICONS[AREAS[id]]}
            {nameOf(id)}
          </SectionLink>
        ))}
      </nav>
      <div>
        {!isEnglish && <Notice tone="info">{t('englishOnly')}</Notice>}
        <Article>
          <Heading level={2} size="large">
            {nameOf(topic)}
          </Heading>
          <Loaded value={content} skeleton={<Skeleton lines={12} />}>
            {(text) => (
              <div lang="en" dir="ltr">
                <Markdown text={text} topLevel={3} linksPages />
              </div>
            )}
          </Loaded>
        </Article>
      </div>
    </SectionColumns>
  );
}
