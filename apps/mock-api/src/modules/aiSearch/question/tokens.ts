import { extractIndicators, findCountry, parseCveId, type Indicator } from '@farwatch/domain';
import type tagger from 'compromise/two';

export interface Token {
  readonly text: string;
  /** Written as a name is: capitalised within a sentence, or with digits or dots in it. */
  readonly isName: boolean;
  readonly isNoun: boolean;
  readonly indicator?: Indicator;
}

const WRITTEN_WORD = /[\p{L}\p{N}\p{M}]+(?:[-_.&‐-―][\p{L}\p{N}\p{M}]+)*/gu;
/** "I have a meeting at noon, so what…": only the names in it bear on the answer. */
const PREAMBLE =
  /^(?:I|we|my|our|hi|hello)\b[^?]*?[,.:;] (?:so |and )?(?=(?:wh[aeoiy]\w*|how|can|could|is|are|do|does|did|has|have|tell|please)\b)/i;

/** The tagger takes a moment to load, and most commands never need it. */
export const loadTagger = async (): Promise<typeof tagger> =>
  (await import('compromise/two')).default;

async function wordsThatAreNoNouns(question: string): Promise<Set<string>> {
  const tag = await loadTagger();
  const others = tag(question).match('(#Verb|#Adjective|#Adverb|#Preposition|#Conjunction)');
  return new Set(others.text('normal').match(WRITTEN_WORD));
}

export async function tokensOf(question: string): Promise<Token[]> {
  const { indicators } = extractIndicators(question);
  const prose = indicators
    .reduce((rest, { original }) => rest.replaceAll(original, ' it '), question)
    .replace(
      PREAMBLE,
      (preamble) =>
        `${
          preamble
            .match(/(?<= )\p{Lu}\S+/gu)
            ?.map((name) => `of ${name}`)
            .join(' ') ?? ''
        }. `,
    )
    .replace(/\bcve[ _](\d{4})[ _-](\d{4,})/gi, 'CVE-$1-$2');
  // Capitals say nothing in a question that has them on its grammar too.
  const trustsCapitals = !/\p{L} (?:Does|Did|Is|Are|Has|Of|DOES|DID|DO|IS|ARE|HAS|OF|THE)\b/u.test(
    prose,
  );
  const noNouns = await wordsThatAreNoNouns(trustsCapitals ? prose : prose.toLowerCase());

  const words = [...prose.matchAll(WRITTEN_WORD)].flatMap(({ 0: written, index }): Token[] => {
    const cveId = parseCveId(written);
    if (cveId) return [{ text: cveId, isName: true, isNoun: true }];
    const isCode =
      /\p{L}.*\d|\d\.\d|\w\w[._]\w\w/u.test(written) || /^\p{Lu}+-\p{Lu}+$/u.test(written);
    const isFirst = /(?:^|[.?!:]\s)\W*$/.test(prose.slice(0, index));
    return (isCode ? [written] : written.split(/[-‐-―]/)).map((text, part) => {
      const capitals = isFirst && part === 0 ? text.slice(1) : text;
      const isCountry = text.length > 3 && findCountry(text) !== null;
      const isName =
        isCode || isCountry || (trustsCapitals && text !== 'I' && /\p{Lu}/u.test(capitals));
      return { text, isName, isNoun: isName || !noNouns.has(text.toLowerCase()) };
    });
  });
  return [
    ...indicators.map((indicator) => ({
      text: indicator.value,
      isName: true,
      isNoun: true,
      indicator,
    })),
    ...words,
  ];
}
