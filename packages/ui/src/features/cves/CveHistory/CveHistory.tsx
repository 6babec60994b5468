import type { CveChange, CveDetail } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { cveStrings, useStrings, type StringKey } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Panel, Text } from '../../../primitives';
import { focusRing } from '../../../theme';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';

export interface CveHistoryProps {
  cve: Pick<CveDetail, 'history' | 'created' | 'kev'>;
}

const Events = styled.ol`
  margin: 0;
  padding: 0;
  font: var(--fw-font-table);
  list-style: none;
`;
const Event = styled.li`
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  gap: var(--fw-space-16);
  padding-block: 10px;
  padding-inline: var(--fw-space-16);
  overflow-wrap: anywhere;

  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }

  summary {
    min-block-size: 24px;
    cursor: pointer;
    ${focusRing}
  }

  ins,
  del {
    display: block;
    margin-block: var(--fw-space-4);
    padding-block: 2px;
    padding-inline: var(--fw-space-8);
    border-radius: var(--fw-radius);
    background: var(--fw-success-fill);
    white-space: pre-line;
  }

  ins {
    text-decoration: none;
  }

  del {
    background: var(--fw-danger-fill);
  }
`;

function Difference(props: { title: string; change: CveChange }): ReactElement {
  const t = useStrings(cveStrings);
  const { before, after, added, removed, addedCount, removedCount } = props.change;
  const unlisted = addedCount + removedCount - added.length - removed.length;
  return (
    <details>
      <summary>{props.title}</summary>
      {(before ? [before] : removed).map((text) => (
        <del key={text} dir="auto">
          {text}
        </del>
      ))}
      {(after ? [after] : added).map((text) => (
        <ins key={text} dir="auto">
          {text}
        </ins>
      ))}
      {unlisted > 0 && <Text tone="muted">{t('history.unlisted', { count: unlisted })}</Text>}
    </details>
  );
}

function Change({ change }: { change: CveChange }): ReactElement {
  const t = useStrings(cveStrings);
  const { field, before, after, addedCount, removedCount } = change;
  switch (field) {
    case 'description':
      return <Difference title={t('history.description')} change={change} />;
    case 'configurations':
    case 'references':
    case 'nicknames': {
      const title = t(`history.${field}`, { added: addedCount, removed: removedCount });
      return <Difference title={title} change={change} />;
    }
    case 'ransomware':
      return <div>{t(after === 'true' ? 'history.ransomware' : 'history.noRansomware')}</div>;
    default: {
      const how = before === null ? 'set' : after === null ? 'removed' : 'changed';
      return <div>{t(`history.${field}.${how}`, { before, after })}</div>;
    }
  }
}

/** What later editions changed, among the dates that the record itself gives. */
export function CveHistory({ cve: { history, created, kev } }: CveHistoryProps): ReactElement {
  const t = useStrings(cveStrings);
  const events: { key: string; date: string; source?: string; content: ReactNode }[] = history.map(
    ({ changedAt, source, changes }, index) => ({
      // Counted from the oldest, so that a new entry leaves the opened ones open.
      key: String(history.length - index),
      date: changedAt,
      source: t(`history.sources.${source}` as StringKey<'cve'>, { defaultValue: source }),
      content: changes.map((change) => <Change key={change.field} change={change} />),
    }),
  );
  if (kev && !history.some(({ changes }) => changes.some(({ field }) => field === 'kev')))
    events.push({ key: 'kev', date: kev.dateAdded, content: t('history.kev.set') });
  if (created) events.push({ key: 'created', date: created, content: t('published') });
  const day = ({ date }: { date: string }): string => date.slice(0, 10);
  const { shown, toggle } = useFolded(
    events.sort((a, b) => day(b).localeCompare(day(a))),
    5,
  );
  return (
    <Panel title={t('history.title')} isFlush>
      <Events>
        {shown.map(({ key, date, source, content }) => (
          <Event key={key}>
            <div>
              <DateText value={date} />
              <Text as="div" size="meta" tone="muted">
                {source}
              </Text>
            </div>
            <div>{content}</div>
          </Event>
        ))}
      </Events>
      {history.length === 0 && <PanelNote>{t('history.none')}</PanelNote>}
      {toggle && <PanelFoot>{toggle}</PanelFoot>}
    </Panel>
  );
}
