import { defang, isSafeToFollow, refang, returnPath } from '@farwatch/domain';
import type { Element, ElementContent, Root } from 'hast';
import { anchorOf } from './arrangeHeadings';
import { element, text, textOf } from './tree';

export interface DisarmOptions {
  readonly source: string;
  readonly hostileHosts: ReadonlySet<string>;
  readonly linksPages?: boolean;
}

const URL_OR_NAME = new RegExp(
  [
    /\b(?:h(?:tt|xx)ps?|f[tx]ps?)(?::\/\/|\[:\]\/\/|\[:\/\/\])[^\s<>"]*[^\s<>".,;:!?')\]]/.source,
    /(?<![\p{L}\p{N}_.-])[\p{L}\p{N}_-]+(?:(?:\.|\[\.\])[\p{L}\p{N}_-]+)+/u.source,
    /\b[\da-f]{32,128}\b/.source,
  ].join('|'),
  'giu',
);

const indicatorOf = (shown: string): Element =>
  element('bdi', { dir: 'ltr', dataAddress: '' }, [text(shown)]);
const addressOf = (value: string): Element => indicatorOf(defang(refang(value)));

function readable(href: string): string {
  try {
    return decodeURI(href);
  } catch {
    return href;
  }
}

function disarmText(value: string, { hostileHosts }: DisarmOptions): ElementContent[] {
  const parts: ElementContent[] = [];
  let end = 0;
  for (const { 0: found, index } of value.matchAll(URL_OR_NAME)) {
    const isLive = /^(?:ht|f)tps?:\/\//i.test(found) || hostileHosts.has(found.toLowerCase());
    const isHarmless = !found.includes('.') || refang(found) !== found;
    if (!isLive && !isHarmless) continue;
    parts.push(text(value.slice(end, index)), isLive ? addressOf(found) : indicatorOf(found));
    end = index + found.length;
  }
  return [...parts, text(value.slice(end))];
}

function disarmLink(link: Element, options: DisarmOptions): ElementContent[] {
  const href = String(link.properties.href ?? '');
  const label = textOf(link);
  // GFM makes a link of any bare address, which its author never offered as one.
  const isBare = !/[[<]/.test(options.source.charAt(link.position?.start.offset ?? -1));
  if (href.startsWith('#user-content-fn')) return [link];
  if (href.startsWith('#')) {
    link.properties.href = `#${anchorOf(readable(href))}`;
    return label.trim() === '' ? [] : [disarm(link, options)];
  }
  if (options.linksPages && returnPath(href) === href) return [disarm(link, options)];
  if (isBare) return [addressOf(label)];
  const isMarkedHostile = refang(label) !== label;
  if (label.trim() !== '' && !isMarkedHostile && isSafeToFollow(href, options.hostileHosts)) {
    link.properties = { href };
    return /^https?:\/\/\S+$/.test(label)
      ? [{ ...link, children: [text(readable(href))] }]
      : [disarm(link, options)];
  }
  const target = readable(href).replace(/^mailto:/i, '');
  const { children } = disarm(link, options);
  if (!/^(?:https?|ftps?|mailto):/i.test(href) || label.trim() === '') return children;
  if (refang(target).includes(refang(label)) && /[.@]/.test(label)) return [addressOf(target)];
  return [...children, text(' ('), addressOf(target), text(')')];
}

function disarmNode(node: Root['children'][number], options: DisarmOptions): ElementContent[] {
  switch (node.type) {
    case 'text':
      return disarmText(node.value, options);
    case 'raw':
      if (/^<br ?\/?>$/i.test(node.value)) return [element('br', {}), text(' ')];
      return /^<!--[^]*-->$/.test(node.value) ? [] : disarmText(node.value, options);
    case 'element':
      if (node.tagName === 'a') return disarmLink(node, options);
      if (node.tagName === 'img') return [element('img', { alt: node.properties.alt })];
      // A rule or a command must still work when it is copied.
      return [node.tagName === 'pre' ? node : disarm(node, options)];
    default:
      return [];
  }
}

/** Leaves nothing that loads or runs, and no link but a reference that is safe to follow. */
export function disarm<Parent extends Root | Element>(
  parent: Parent,
  options: DisarmOptions,
): Parent {
  parent.children = parent.children.flatMap((child) => disarmNode(child, options));
  return parent;
}
