import { useState, type ReactElement } from 'react';
import { coreStrings, useStrings } from '../../i18n';
import { useCitedAnchor } from '../Cited/Cited';
import type { MentionLink } from './linkMentions';
import { Prose } from './Markdown.styles';
import { typeset } from './typeset';

export type { MentionLink };

export interface MarkdownProps {
  /** GitHub-flavoured Markdown, from anyone. */
  text: string;
  /** @default 'prose' */
  size?: 'prose' | 'compact';
  /** The level that the text's highest headings get. @default 2 */
  topLevel?: 2 | 3 | 4;
  /** Gives each heading an id and a link to itself. For one text on a page. @default false */
  hasAnchors?: boolean;
  /** The page's own title. A first heading that repeats it is left out. */
  title?: string;
  /** Names that become links. */
  mentions?: readonly MentionLink[];
  /** Makes each CVE id a link to its page. @default false */
  linksCves?: boolean;
  /** Keeps links to the portal's own pages. For text that ships with the product. @default false */
  linksPages?: boolean;
  /** Domains and addresses that are defanged and never linked to. */
  hostileHosts?: readonly string[];
  /** The record that holds the text. While it lives, mounting again parses nothing. */
  owner?: object;
  className?: string;
}

/** Typesets untrusted text: HTML stays text, no image loads, and bare addresses are defanged. */
export function Markdown({
  text,
  size = 'prose',
  topLevel = 2,
  hasAnchors = false,
  title,
  mentions,
  linksCves = false,
  linksPages = false,
  hostileHosts,
  owner,
  className,
}: MarkdownProps): ReactElement {
  const footnoteLabel = useStrings(coreStrings)('markdown.footnotes');
  const citedAnchor = useCitedAnchor();
  const [own] = useState({});
  const options = { topLevel, hasAnchors, title, mentions, linksCves, hostileHosts, footnoteLabel };
  return (
    <Prose dir="auto" data-size={size} className={className}>
      {typeset(text, { ...options, linksPages, citedAnchor }, owner ?? own)}
    </Prose>
  );
}
