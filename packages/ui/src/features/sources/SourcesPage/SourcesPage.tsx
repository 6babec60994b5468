import type { LiveSource, LiveSourceKind, Loadable, SourcesOverview } from '@farwatch/domain';
import { Plus, Rss } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sourcesStrings, useStrings } from '../../../i18n';
import { EmptyState, Loaded } from '../../../patterns';
import { Button, Panel, Text } from '../../../primitives';
import { TitledPage } from '../../shell/layouts/TitledPage';
import type { SourceActions } from '../sourceActions';
import { SourceDialog } from '../SourceDialog/SourceDialog';
import { SourceRow } from '../SourceRow/SourceRow';

export interface SourcesPageProps {
  overview: Loadable<SourcesOverview>;
  actions: SourceActions;
}

const NoFeeds = styled(EmptyState)`
  padding-block: var(--fw-space-24);
`;

export function SourcesPage({ overview, actions }: SourcesPageProps): ReactElement {
  const t = useStrings(sourcesStrings);
  // A source with no value is the feed being added.
  const [editing, setEditing] = useState<{ source?: LiveSource } | null>(null);
  const rowsOf = (sources: readonly LiveSource[], ...kinds: LiveSourceKind[]): ReactElement[] =>
    sources
      .filter(({ kind }) => kinds.includes(kind))
      .map((source) => (
        <SourceRow key={source.id} {...{ source, actions }} onEdit={() => setEditing({ source })} />
      ));
  const addButton = (
    <Button onPress={() => setEditing({})}>
      <Plus />
      {t('addFeed')}
    </Button>
  );

  return (
    <TitledPage title={t('title')} intro={t('intro')}>
      <Loaded value={overview}>
        {({ sources, subscriptions }) => (
          <>
            <Panel title={t('group.vulnerabilities')} isFlush>
              {rowsOf(sources, 'nvd', 'kev', 'epss')}
            </Panel>
            <Panel title={t('group.actors')} isFlush>
              {rowsOf(sources, 'attack', 'galaxy')}
            </Panel>
            <Panel title={t('group.feeds')} actions={addButton} isFlush>
              {sources.some(({ kind }) => kind === 'misp') ? (
                rowsOf(sources, 'misp')
              ) : (
                <NoFeeds icon={<Rss />} title={t('noFeeds')} description={t('noFeedsHint')} />
              )}
            </Panel>
            {editing && (
              <SourceDialog
                {...{ ...editing, subscriptions, actions }}
                onClose={() => setEditing(null)}
              />
            )}
          </>
        )}
      </Loaded>
      <Text as="p" size="table" tone="muted">
        {t('nvdNotice')}
      </Text>
    </TitledPage>
  );
}
