import { findPassage } from '@farwatch/domain';
import type { Element, ElementContent, Root } from 'hast';
import { element, text, textOf } from './tree';

/** Wraps the text that an anchor points to, piece by piece where it crosses elements. */
export function markPassage(root: Root, anchor: string): void {
  const span = anchor ? findPassage(textOf(root), anchor) : null;
  if (!span) return;
  let offset = 0;
  const visit = (parent: Root | Element): void => {
    parent.children = parent.children.flatMap((child): ElementContent[] => {
      if (child.type === 'element') visit(child);
      if (child.type !== 'text') return child.type === 'element' ? [child] : [];
      const { value } = child;
      const [start, end] = [Math.max(0, span.start - offset), Math.max(0, span.end - offset)];
      offset += value.length;
      const cited = value.slice(start, end);
      // Line breaks between rows and items cannot be wrapped.
      if (/^\n*$/.test(cited)) return [child];
      return [
        text(value.slice(0, start)),
        element('mark', { dataCited: '' }, [text(cited)]),
        text(value.slice(end)),
      ];
    });
  };
  visit(root);
}
