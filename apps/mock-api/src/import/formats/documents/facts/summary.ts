import { SENTENCE_END } from '../markdown/syntax';
import type { Line } from './lines';

const TOO_SHORT = 80;
const ENOUGH = 220;
const MAX_LENGTH = 600;

const SUMMARY_HEADING =
  /^(?:(?:executive |threat )?summary|overview|abstract|tl;?dr|key (?:takeaways|findings))\W*$/i;
const BOILERPLATE =
  /\bTLP\b|uses the MITRE|ATT&CK(?:®)? for Enterprise|mobile-friendly web version|information is being provided by|^(?:note|updated?|disclaimer|source|figure \d+)\b.{0,20}:|^to report suspicious|^please (?:contact|join)|^by [\w ]{3,40},[^.]{0,60}\.?$|^this (?:PIN|FLASH) was coordinated/i;

function paragraphsOf(lines: readonly Line[]): Line[] {
  const paragraphs: Line[] = [];
  for (const [at, line] of lines.entries()) {
    const last = paragraphs.at(-1);
    const isWrapped =
      last &&
      line.kind === 'text' &&
      /^(?:text|item)$/.test(last.kind) &&
      lines[at - 1]?.index === line.index - 1;
    if (isWrapped)
      paragraphs[paragraphs.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else paragraphs.push(line);
  }
  return paragraphs.map((line) => ({
    ...line,
    text: line.text.replace(/ ?\[\[?\d{1,3}\]?\]/g, ''),
  }));
}

function shortened(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  const start = text.slice(0, MAX_LENGTH);
  const sentences = /^.{120,}(?<!\b\p{L})[.!?](?= \p{Lu})/u.exec(start)?.[0];
  return sentences ?? `${start.replace(/ \S{0,40}$|.$/u, '')}…`;
}

/** The first running text under a summary heading, or else in the report. */
export function summaryOf(lines: readonly Line[]): string {
  const all = paragraphsOf(lines.slice(0, 150)).filter(({ text }) => !BOILERPLATE.test(text));
  const heading = all.slice(0, 25).findIndex(({ text }) => SUMMARY_HEADING.test(text));
  const isProse = ({ kind, text }: Line): boolean =>
    /^(?:text|item)$/.test(kind) && (SENTENCE_END.test(text) || text.length > 90);
  const after = all.slice(heading + 1).some(isProse) ? all.slice(heading + 1) : all;
  const firstText = after.slice(0, 8).findIndex((line) => line.kind === 'text' && isProse(line));
  const skipsList =
    firstText > 0 &&
    after.slice(0, firstText).every(({ kind }) => kind !== 'heading') &&
    after[0]?.kind === 'text';
  const start = skipsList ? firstText : after.findIndex(isProse);
  if (start === -1)
    return shortened(all.find(({ kind }) => kind === 'text' || kind === 'item')?.text ?? '');

  let summary = '';
  for (const line of after.slice(start)) {
    if (summary.length >= (isProse(line) ? ENOUGH : TOO_SHORT)) break;
    if (isProse(line)) summary += ` ${line.text}`;
  }
  return shortened(summary.trim());
}
