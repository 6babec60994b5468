import { parseTlp, strictestTlp, TLP_LABELS, type Tlp } from '@farwatch/domain';
import { say } from '../../../../i18n/message';
import { UnreadableFile } from '../../../reader';
import { fieldValues, type Document } from '../document';
import { partsOf, type Line } from './lines';

const LABEL = String.raw`TLP[\s:：_–-]{0,3}(WHITE|CLEAR|GREEN|AMBER(?:[\s+_-]{1,3}STRICT)?|RED)\b`;
const pattern = (source: string): RegExp => new RegExp(source, 'gi');

const ANYWHERE = pattern(LABEL);
const ALONE = pattern(
  String.raw`^(?:[\w ]{0,30}(?:classification|marking|handling|distribution|sharing|protocol|TLP)\W{1,4})?\W{0,6}${LABEL}\W{0,6}$`,
);
const STATED = pattern(
  String.raw`\bthis (?:\w+ ){1,3}(?:is|has been) (?:(?:marked|released|classified|shared|provided|distributed|designated|issued|labell?ed) )?(?:as |under |at )?${LABEL}`,
);
/** A portion mark, as in `(TLP:AMBER) The actor…`. */
const PORTION = pattern(String.raw`^[([]${LABEL}[)\]]`);
/** At either end of a line, and not the subject of a sentence. */
const BANNER = pattern(
  String.raw`^\W{0,3}${LABEL}(?! ?[a-z+])|(?:[-–—(/[,:] ?|\d )${LABEL}\W{0,3}$`,
);
const EXPLAINS =
  /\b(?:means?|when|if|uses?|used|what|why|how|see|information|material|anything|label)\b/i;

function labelsIn(texts: readonly string[], form: RegExp): Tlp[] {
  return texts.flatMap((text) =>
    [...text.matchAll(form)].flatMap((match) => parseTlp(match[1] ?? match[2] ?? '') ?? []),
  );
}

/** Three labels close together are a key to the protocol. */
function isInLegend(lines: readonly Line[], at: number): boolean {
  const isHeader = at < 2 && lines[at]?.kind !== 'row';
  const around = lines.slice(Math.max(1, at - 5), at + 6).map(({ text }) => text);
  return (
    !isHeader &&
    new Set(
      labelsIn(
        around.filter((text) => !text.match(PORTION)),
        ANYWHERE,
      ),
    ).size >= 3
  );
}

/** The strictest label that marks the document. One that it only mentions or explains is none. */
export function markingOf(
  { frontMatter, margins = [] }: Document,
  lines: readonly Line[],
): Tlp | undefined {
  const declared = fieldValues(frontMatter, 'tlp').map((value) => {
    const label = parseTlp(value);
    if (label) return label;
    // To go on would share the report as if it were unmarked.
    throw new UnreadableFile(
      'front matter',
      say('documents:notTlp', { value, labels: TLP_LABELS.join(', ') }),
    );
  });
  const fields = ['title', 'tags', 'classification', 'marking'].flatMap((name) =>
    fieldValues(frontMatter, name),
  );
  const mentions = lines.flatMap((line, at) =>
    /TLP/i.test(line.text) && line.kind !== 'code' ? [{ ...line, at }] : [],
  );
  const candidates = mentions.filter(({ at }) => !isInLegend(lines, at));
  const partsIn = (found: readonly Line[]): string[] =>
    found.flatMap(({ text, kind }) =>
      kind === 'row' ? [...partsOf(text), partsOf(text).join(': ')] : partsOf(text),
    );

  const certain = strictestTlp([
    ...declared,
    ...labelsIn(
      margins.filter((text) => text.length < 100),
      ANYWHERE,
    ),
    ...labelsIn([...margins, ...mentions.map(({ text }) => text)], STATED),
    ...labelsIn([...fields, ...partsIn(candidates)], ALONE),
    ...labelsIn(partsIn(candidates), PORTION),
  ]);
  if (certain) return certain;

  const atEnds = partsIn(candidates.filter(({ at }) => at < 8 || at >= lines.length - 3));
  const banners = labelsIn([...fields, ...margins, ...atEnds], BANNER);
  // A doubtful mention may restrict a report, but never opens one up.
  const doubtful = labelsIn(
    atEnds.filter((text) => text.length < 120 && !EXPLAINS.test(text)),
    ANYWHERE,
  );
  return (
    strictestTlp([
      ...banners,
      ...doubtful.filter((label) => label !== 'CLEAR' && label !== 'GREEN'),
    ]) ?? undefined
  );
}
