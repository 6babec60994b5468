// Every form has a bounded length, which keeps a scan linear.
const FORMS = [
  / [[({](?:\.|dot|at|@)[\])}] /,
  // Markdown escapes the brackets.
  /\\?\[ ?(?:\.|dot|at|@|:\/\/|:|\/) ?\\?\]/,
  /\((?:\.|dot|at|@|:\/\/|:)\)|\{(?:\.|dot|at|@|:\/\/|:)\}/,
  // Half a pair of brackets, inside a name.
  /(?:\[\.|\.\])(?<=[a-z\d]..)(?=[a-z\d])/,
  // A backslash before a dot is otherwise a Windows path to a hidden file.
  /\\\.(?:(?<=:\/\/[\w.\\-]{3,100})|(?<=[a-z\d]..)(?=(?:com|net|org|example)(?![\w\\])))/,
  /(?:h(?:xx|xt|tx|\*\*|__|\[tt\]|\[xx\])p|fxp)(?=s?\\?[[({]?:)/,
  /\\\/|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/,
];
const DISGUISE = /* @__PURE__ */ anyOf(FORMS);

function anyOf(forms: readonly RegExp[]): RegExp {
  return new RegExp(forms.map((form) => form.source).join('|'), 'gi');
}

function reveal(disguise: string): string {
  if (disguise.length === 1) return '';
  if (/^h/i.test(disguise)) return 'http';
  if (/^f/i.test(disguise)) return 'ftp';
  const inner = disguise.replace(/[ \\[\](){}]/g, '').toLowerCase();
  return inner === 'dot' ? '.' : inner === 'at' ? '@' : inner;
}

/** Undoes `[.]`, `(dot)`, `[at]`, `hxxp` and their kin, and drops invisible characters. */
export function refang(text: string): string {
  return text.replace(DISGUISE, reveal);
}

/** Invisible characters and JSON's `\/` are accidents of copying: no one meant them as a warning. */
export function isDefanged(text: string): boolean {
  return (text.match(DISGUISE) ?? []).some((found) => found.length > 1 && found !== '\\/');
}

export interface RefangedText {
  readonly text: string;
  /** Where an offset of `text` lies in the text that was given. */
  sourceOffset(offset: number): number;
}

export function refangWithOffsets(source: string): RefangedText {
  const ends: number[] = [];
  const shifts: number[] = [];
  let shift = 0;
  const text = source.replace(DISGUISE, (disguise: string, index: number) => {
    const revealed = reveal(disguise);
    shift += disguise.length - revealed.length;
    ends.push(index + disguise.length - shift);
    shifts.push(shift);
    return revealed;
  });
  return {
    text,
    sourceOffset(offset) {
      let low = 0;
      let high = ends.length;
      while (low < high) {
        const middle = (low + high) >>> 1;
        if ((ends[middle] ?? 0) <= offset) low = middle + 1;
        else high = middle;
      }
      return offset + (shifts[low - 1] ?? 0);
    },
  };
}
