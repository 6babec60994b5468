import { fieldValues, type Document } from '../document';
import { SENTENCE_END } from '../markdown/syntax';
import { isSectionName } from '../text/sectionNames';
import { dateIn } from './dates';
import { BOLD_LEVEL, openingOf, partsOf, type Line } from './lines';
import { idAlone } from './reportIds';

const MAX_LENGTH = 250;
/** Words that name a kind of document or of section, and say nothing of its subject. */
const GENERIC = new Set(
  `joint cybersecurity cyber security advisory alert flash bulletin executive report threat actor
  adversary profile intrusion analysis intelligence summary overview introduction background key
  points findings takeaways assessment date of table contents confidential draft`.split(/\s+/),
);
const METADATA =
  /^\W{0,3}TLP\b\W{0,3}[\w+]+\W{0,3}(?:$|[-–:])|^(?:date|from|to|author|by|published|updated|classification|original release date) ?:/i;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const isGeneric = (text: string): boolean => wordsOf(text).every((word) => GENERIC.has(word));
const isMetadata = ({ text }: Line): boolean =>
  partsOf(text).every((part) => METADATA.test(part) || dateIn(part) || idAlone(part));

function titleLineOf(lines: readonly Line[]): Line | undefined {
  const opening = openingOf(lines);
  if (
    opening[0] &&
    opening[0].text.length <= MAX_LENGTH &&
    dateIn(opening[1]?.text ?? '') &&
    !isMetadata(opening[0]) &&
    !isGeneric(opening[0].text)
  )
    return opening[0];

  const firstProse = opening.findIndex(
    ({ kind, text }) => kind !== 'heading' && (text.length > 150 || SENTENCE_END.test(text)),
  );
  const firstTopLevel = opening.findIndex(({ level }) => level === 1);
  const candidates = opening
    .filter(
      ({ level }, at) =>
        firstProse === -1 || at < firstProse || (level === 1 && at === firstTopLevel),
    )
    .filter((line) => line.text.length <= MAX_LENGTH && !isMetadata(line) && !isGeneric(line.text));
  const [first] = candidates;
  const [highest] = candidates
    .filter(({ level, text }) => level > 0 && (text === text.toUpperCase() || !isSectionName(text)))
    .sort((a, b) => a.level - b.level);
  return first?.kind === 'text' && highest?.level !== 1 ? first : highest;
}

function fallbackTitle(lines: readonly Line[], fileName: string): string {
  const first = lines.find((line) => !isMetadata(line));
  if (first?.kind === 'text' && first.text.length <= 120) return first.text.replace(/\.$/, '');
  const name = fileName
    .replace(/\.\w{1,8}$/, '')
    .replace(/[_\s]+/g, ' ')
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  return first?.kind === 'heading' ? `${name}: ${first.text.replace(/[^\p{L}\d)]+$/u, '')}` : name;
}

/** The lines that spell the title, which a converter may have wrapped. */
function linesSpelling(title: string, lines: readonly Line[]): Line[] {
  const opening = openingOf(lines);
  const spelling = wordsOf(title).join('');
  return (
    opening
      .flatMap((_, at) => [opening.slice(at, at + 1), opening.slice(at, at + 2)])
      .find(
        (run) =>
          run.flatMap(({ text }) => wordsOf(text)).join('') === spelling &&
          (run[0]?.kind === 'heading' ||
            !SENTENCE_END.test(run[0]?.text ?? '') ||
            run[0]?.text === title),
      ) ?? []
  );
}

/** The page shows the title above the text, so the text does not repeat it. */
export function takeTitle(
  document: Document,
  lines: readonly Line[],
  fileName: string,
): { title: string; markdown: string; body: Line[] } {
  const declared = fieldValues(document.frontMatter, 'title')[0]?.replace(
    /^[.\s]*\d{1,2}\/\d{1,2}\/\d{4}\s+-\s+/,
    '',
  );
  const title = (declared ?? titleLineOf(lines)?.text ?? fallbackTitle(lines, fileName)).replace(
    /\s+/g,
    ' ',
  );
  const spelled = linesSpelling(title, lines);
  const taken = new Set(spelled.length < lines.length ? spelled : []);

  const source = document.markdown.split('\n');
  for (const line of openingOf(lines)) {
    const isBanner =
      taken.size > 0 &&
      isGeneric(line.text) &&
      (line.level === 1 || line.text.endsWith(':')) &&
      !isSectionName(line.text.toLowerCase());
    if (taken.has(line)) source[line.index] = '';
    else if (line.level < BOLD_LEVEL && (isBanner || isMetadata(line)))
      source[line.index] = source[line.index]?.replace(/^#+ /, '') ?? '';
  }
  const start = source.splice(0, (openingOf(lines).at(-1)?.index ?? 0) + 3).join('\n');
  const markdown = [start.includes('```') ? start : start.replace(/\n{3,}/g, '\n\n'), ...source]
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
  return { title, markdown, body: lines.filter((line) => !taken.has(line)) };
}
