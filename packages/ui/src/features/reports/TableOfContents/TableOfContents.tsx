import { List } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { reportStrings, useStrings } from '../../../i18n';
import { Button, Menu, MenuItem } from '../../../primitives';
import { insetFocusRing } from '../../../theme';
import { useCurrentEntry, type OutlineEntry } from './useOutline';

export interface TableOfContentsProps {
  entries: readonly OutlineEntry[];
  className?: string;
}

const Root = styled.nav`
  font: var(--fw-font-table);

  p {
    margin-block: 0 var(--fw-space-8);
    font-weight: 600;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
`;
const Entry = styled.a`
  display: block;
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-12) var(--fw-space-4);
  border-inline-start: 2px solid var(--fw-divider);
  color: var(--fw-text-muted);
  line-height: 18px;
  text-decoration: none;
  overflow-wrap: anywhere;
  ${insetFocusRing}

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  &[data-nested='true'] {
    padding-inline-start: var(--fw-space-24);
  }

  &:hover {
    color: var(--fw-text);
  }

  &[aria-current] {
    border-color: var(--fw-accent);
    color: var(--fw-accent);
  }
`;
const Choice = styled(MenuItem)`
  max-inline-size: 320px;

  &[data-nested='true'] {
    padding-inline-start: var(--fw-space-24);
  }
`;

export function TableOfContents({ entries, className }: TableOfContentsProps): ReactElement {
  const t = useStrings(reportStrings);
  const current = useCurrentEntry(entries);
  return (
    <Root aria-label={t('contents')} className={className}>
      <p>{t('contents')}</p>
      <ol>
        {entries.map(({ id, title, isNested }) => (
          <li key={id}>
            <Entry
              href={`#${id}`}
              data-nested={isNested}
              aria-current={id === current ? 'location' : undefined}
            >
              <span dir="auto">{title}</span>
            </Entry>
          </li>
        ))}
      </ol>
    </Root>
  );
}

export interface ContentsMenuProps extends TableOfContentsProps {
  /** By default, it scrolls to the element with that id. */
  onChoose?: (id: string) => void;
}

/** The same, for a page with no room beside the text. */
export function ContentsMenu({
  entries,
  className,
  onChoose = (id) => document.getElementById(id)?.scrollIntoView(),
}: ContentsMenuProps): ReactElement {
  const t = useStrings(reportStrings);
  const trigger = (
    <Button size="small" className={className}>
      <List />
      {t('contents')}
    </Button>
  );
  return (
    <Menu trigger={trigger} placement="bottom start">
      {entries.map(({ id, title, isNested }) => (
        <Choice key={id} data-nested={isNested} onAction={() => onChoose(id)}>
          {title}
        </Choice>
      ))}
    </Menu>
  );
}
