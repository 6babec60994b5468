import { ImageOff, Link2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import type { Components, ExtraProps } from 'react-markdown';
import { coreStrings, useStrings } from '../../i18n';
import { Link } from '../../primitives';
import { textOf } from './tree';

type Props<Tag extends keyof Components> = ComponentProps<Tag> & ExtraProps;

function Anchor({ href = '', id, children }: Props<'a'>): ReactElement {
  if (href.startsWith('#')) return <a {...{ href, id }}>{children}</a>;
  if (href.startsWith('/')) {
    return (
      <Link href={href} variant="inline">
        {children}
      </Link>
    );
  }
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

function OmittedImage({ alt }: Props<'img'>): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <span data-omitted-image>
      <ImageOff />
      {alt ? t('markdown.describedImage', { description: alt }) : t('markdown.image')}
    </span>
  );
}

function SectionHeading({ node, id, children }: Props<'h2'>): ReactElement {
  const t = useStrings(coreStrings);
  const Tag = (node?.tagName ?? 'h2') as 'h2';
  if (!node || !id?.startsWith('section-')) return <Tag id={id}>{children}</Tag>;
  return (
    <div data-anchored={Tag}>
      <Tag id={id}>{children}</Tag>
      <a href={`#${id}`} aria-label={t('markdown.anchor', { heading: textOf(node) })}>
        <Link2 />
      </a>
    </div>
  );
}

function ScrollingTable({ children }: Props<'table'>): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <div role="group" aria-label={t('markdown.table')} tabIndex={0} data-scroller>
      <table>{children}</table>
    </div>
  );
}

function HeaderCell({ node, style, children }: Props<'th'>): ReactElement {
  const Cell = node && textOf(node).trim() === '' ? 'td' : 'th';
  return <Cell style={style}>{children}</Cell>;
}

export const ELEMENTS: Components = {
  a: Anchor,
  img: OmittedImage,
  h2: SectionHeading,
  h3: SectionHeading,
  h4: SectionHeading,
  h5: SectionHeading,
  h6: SectionHeading,
  table: ScrollingTable,
  th: HeaderCell,
  pre: ({ children }) => (
    <pre dir="ltr" tabIndex={0}>
      {children}
    </pre>
  ),
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
};
