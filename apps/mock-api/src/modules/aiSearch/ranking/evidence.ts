import type { Source } from '../sources/source';
import type { WeighedTerm } from './candidates';
import type { Found } from './termFinder';

/** How much a term counts when it is not in the passage itself. */
const CREDIT = { title: 0.9, heading: 0.8, subject: 0.7, nearby: 0.5, elsewhere: 0.25 };
const NEARBY_SENTENCES = 4;
const MENTIONS_OF_A_SUBJECT = 4;

const strongest = (all: readonly Found[], term: number): number =>
  all.reduce((most, found) => Math.max(most, found[term] ?? 0), 0);

/** Where one source has each of a question's terms. */
export class Evidence {
  readonly inTitle: Found;
  readonly mentions: Found;
  private readonly inSentences: Found[];
  private readonly inHeadings: Map<string, Found>;
  private readonly inSource: Found;

  constructor(
    private readonly source: Source,
    private readonly terms: readonly WeighedTerm[],
    find: (text: string) => Found,
  ) {
    const { sentences, title, askedNames = [] } = source;
    const titles = [title, ...askedNames].map(find);
    this.inTitle = terms.map((_, term) => strongest(titles, term));
    this.inSentences = sentences.map(({ text }) => find(text));
    const headings = [...new Set(sentences.map(({ heading }) => heading))];
    this.inHeadings = new Map(headings.map((heading) => [heading, find(heading)]));
    this.mentions = terms.map((_, term) =>
      this.inSentences.reduce((sum, found) => sum + (found[term] ?? 0), 0),
    );
    const everywhere = [...this.inHeadings.values(), ...this.inSentences];
    this.inSource = terms.map(({ kind }, term) => {
      const isSubject = kind !== 'word' && (this.mentions[term] ?? 0) >= MENTIONS_OF_A_SUBJECT;
      return Math.max(
        (this.inTitle[term] ?? 0) * CREDIT.title,
        strongest(everywhere, term) * (isSubject ? CREDIT.subject : CREDIT.elsewhere),
      );
    });
  }

  get hasEveryName(): boolean {
    return this.terms.every(({ kind }, term) => kind === 'word' || this.inSource[term]);
  }

  /** In a run of sentences, or in the heading over it. */
  within(start: number, end: number): Found {
    const inHeading = this.inHeadings.get(this.source.sentences[start]?.heading ?? '') ?? [];
    const run = this.inSentences.slice(start, end);
    return this.terms.map((_, term) =>
      Math.max(strongest(run, term), (inHeading[term] ?? 0) * CREDIT.heading),
    );
  }

  /** As `within`, with lesser credit for what its neighbours and the rest of the source have. */
  around(start: number, end: number): Found {
    const neighbours = this.source.sentences[start]?.factAnchor
      ? []
      : this.inSentences.slice(Math.max(0, start - NEARBY_SENTENCES), end + NEARBY_SENTENCES);
    return this.within(start, end).map((own, term) =>
      Math.max(own, strongest(neighbours, term) * CREDIT.nearby, this.inSource[term] ?? 0),
    );
  }
}
