import { cvePath, parseCveId } from '@farwatch/domain';
import type { Element, ElementContent, Root } from 'hast';
import { element, text } from './tree';

/** A name, exactly as the text spells it, and the portal's page about it. */
export interface MentionLink {
  readonly name: string;
  readonly href: string;
}

const CVE_ID = String.raw`[Cc][Vv][Ee][-\u2010-\u2015]\d{4}[-\u2010-\u2015]\d{4,19}`;
const IN_WORD = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{N}_`;
const LEFT_ALONE = /^(?:a|pre|bdi|h[1-6])$/;

const oneLine = (words: string): string => words.replace(/\s+/g, ' ');
const patternOf = (name: string): string =>
  name.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replaceAll(' ', '\\s+');

export function linkMentions(
  root: Root,
  mentions: readonly MentionLink[],
  linksCves: boolean,
): void {
  const hrefs = new Map(mentions.map(({ name, href }) => [oneLine(name).trim(), href]));
  hrefs.delete('');
  const names = [...hrefs.keys()].sort((a, b) => b.length - a.length).map(patternOf);
  const wanted = linksCves ? [CVE_ID, ...names] : names;
  if (wanted.length === 0) return;
  const pattern = new RegExp(
    String.raw`(?<![${IN_WORD}\\]|\w\.)(?:${wanted.join('|')})(?![${IN_WORD}]|\.[a-z]|\[\.\])`,
    'gu',
  );

  function linked(value: string): ElementContent[] {
    const parts: ElementContent[] = [];
    let end = 0;
    for (const { 0: found, index } of value.matchAll(pattern)) {
      const href = hrefs.get(oneLine(found)) ?? cvePath(parseCveId(found) ?? found);
      parts.push(text(value.slice(end, index)), element('a', { href }, [text(found)]));
      end = index + found.length;
    }
    return [...parts, text(value.slice(end))];
  }

  function visit(parent: Root | Element): void {
    parent.children = parent.children.flatMap((child): ElementContent[] => {
      if (child.type === 'text') return linked(child.value);
      if (child.type !== 'element') return [];
      if (!LEFT_ALONE.test(child.tagName)) visit(child);
      return [child];
    });
  }
  visit(root);
}
