/** What a sentence holds when it answers a question of some form. */
export interface ExpectedAnswer {
  readonly pattern: RegExp;
  /** A passage without it is no answer. */
  readonly isRequired: boolean;
  /** The words after "how many", one of which must follow the number, as in "60 victims". */
  readonly counted?: string;
}

const DATE =
  /\b(?:(?:19|20)\d\d|January|February|March|April|May|June|July|August|September|October|November|December|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|(?:hour|day|week|month|year)s?|when|after|once)\b/g;
const AMOUNT =
  /(?:(?<![\w.-])(?!(?:19|20)\d\d\b)\d[\d,.]*|\b(?:two|three|four|five|six|seven|eight|nine|ten|dozen|hundred|thousand|[mb]illion)s?\b)\S*(?=((?: \S+){0,4}))/gi;
const FORECAST = /\b(?:will|expect|plan|schedul|predict|forecast|anticipat|ETA\b|due\b)/gi;

const hint = (pattern: RegExp): ExpectedAnswer => ({
  pattern,
  isRequired: false,
});

const FORMS: readonly (readonly [asked: RegExp, answer: ExpectedAnswer])[] = [
  [/^(?:when|where|who|what|which)\b.{0,30}\bwill\b/i, { pattern: FORECAST, isRequired: true }],
  [/^when\b|\b(?:what|which) (?:year|date|month)|\bhow long\b|\bsince when\b/i, hint(DATE)],
  [/\bhow (?:many|much|large|big)\b/i, { pattern: AMOUNT, isRequired: true }],
  [
    /\b(?:what|which)\b.{0,25}\b(?:cves?|vulnerabilit(?:y|ies)|flaws?|exploits)\b(?!-)/i,
    hint(/\bCVE-\d/gi),
  ],
  [/\b(?:what|which)\b.{0,15}\b(?:versions?|releases?)\b/i, hint(/\d\.\d/g)],
  [
    /\blanguage\b|\b(?:written|coded) in\b/i,
    hint(/\b(?:written|coded|developed|programmed) (?:\w+ )?in\b/gi),
  ],
  [/^why\b/i, hint(/\b(?:because|in order to|due to|so that|reason|allows?|enables?)\b/gi)],
  [
    /^(?:what|who) (?:is|are|was)(?: \S+){1,3}$|^(?:tell me|describe|summari[sz]e|give me)/i,
    hint(/\b(?:is|are|was) (?:an?|the)\b|, an? /g),
  ],
];

/** Null when the question's form says nothing about its answer. */
export function expectedAnswer(question: string): ExpectedAnswer | null {
  const answer = FORMS.find(([asked]) => asked.test(question))?.[1];
  if (answer?.pattern !== AMOUNT) return answer ?? null;
  const counted = /\bhow many (\S+(?: \S+s\b)?)/i.exec(question)?.[1];
  return { ...answer, counted };
}

/** Such a question is best answered by a dossier. */
export function asksForAnActor(question: string): boolean {
  return /^who\b(?! (?:does|did|do|has|is \S+$))|\b(?:which|what) (?:\S+ ){0,2}(?:group|actor|gang|crew|apt)s?\b/i.test(
    question,
  );
}
