import type { Root } from 'hast';
import type { ReactElement } from 'react';
import renderMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { arrangeHeadings, type HeadingOptions } from './arrangeHeadings';
import { disarm } from './disarm';
import { ELEMENTS } from './elements';
import { linkMentions, type MentionLink } from './linkMentions';
import { markPassage } from './markPassage';

interface TypesetOptions extends HeadingOptions {
  readonly mentions?: readonly MentionLink[];
  readonly linksCves: boolean;
  readonly linksPages?: boolean;
  readonly hostileHosts?: readonly string[];
  readonly footnoteLabel: string;
  readonly citedAnchor: string;
}

const kept = new WeakMap<object, { text: string; settings: string; content: ReactElement }>();

/** Parses once for as long as `owner` lives, unless the text or the options change. */
export function typeset(text: string, options: TypesetOptions, owner: object): ReactElement {
  const settings = JSON.stringify(options);
  const known = kept.get(owner);
  if (known?.text === text && known.settings === settings) return known.content;

  const { topLevel, mentions = [], linksCves, linksPages, hostileHosts, footnoteLabel } = options;
  const prepare = () => (root: Root) => {
    disarm(root, { source: text, hostileHosts: new Set(hostileHosts), linksPages });
    arrangeHeadings(root, options);
    linkMentions(root, mentions, linksCves);
    markPassage(root, options.citedAnchor);
  };
  const content = renderMarkdown({
    children: text,
    remarkPlugins: [[remarkGfm, { singleTilde: false }]],
    remarkRehypeOptions: { footnoteLabel, footnoteLabelTagName: `h${topLevel}` },
    rehypePlugins: [prepare],
    components: ELEMENTS,
  });
  kept.set(owner, { text, settings, content });
  return content;
}
