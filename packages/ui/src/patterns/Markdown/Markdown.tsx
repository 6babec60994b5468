import type { Root } from 'hast';
import { useMemo, type ReactElement } from 'react';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useStrings } from '../../i18n';
import { arrangeHeadings } from './arrangeHeadings';
import { disarm } from './disarm';
import { ELEMENTS } from './elements';
import { linkMentions, type MentionLink } from './linkMentions';
import { Prose } from './Markdown.styles';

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
  /** Names that become links. Keep the array's identity stable. */
  mentions?: readonly MentionLink[];
  /** Makes each CVE id a link to its page. @default false */
  linksCves?: boolean;
  /** Domains and addresses that are defanged and never linked to. Keep the identity stable. */
  hostileHosts?: readonly string[];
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
  hostileHosts,
  className,
}: MarkdownProps): ReactElement {
  const footnoteLabel = useStrings('core')('markdown.footnotes');
  const content = useMemo(() => {
    const prepare = () => (root: Root) => {
      disarm(root, { source: text, hostileHosts: new Set(hostileHosts) });
      arrangeHeadings(root, { topLevel, hasAnchors, title });
      linkMentions(root, mentions ?? [], linksCves);
    };
    return (
      <ReactMarkdown
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        remarkRehypeOptions={{ footnoteLabel, footnoteLabelTagName: `h${topLevel}` }}
        rehypePlugins={[prepare]}
        components={ELEMENTS}
      >
        {text}
      </ReactMarkdown>
    );
  }, [text, topLevel, hasAnchors, title, mentions, linksCves, hostileHosts, footnoteLabel]);
  return (
    <Prose dir="auto" data-size={size} className={className}>
      {content}
    </Prose>
  );
}
