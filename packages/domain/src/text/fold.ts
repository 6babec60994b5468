const DEFANGED = String.raw`[\[({](?:\.|dot|@|at|:|:\/\/|\/)[\])}]|\bh(?:xx)p(?=s?[\[(:])`;
// eslint-disable-next-line no-control-regex
const NOT_PLAIN = /[\0-\b\x0e-\x1f\x7f]|[^\0-\x7f][\p{M}\uff9e\uff9f]*/u.source;
const PIECE = new RegExp(`${DEFANGED}|${NOT_PLAIN}`, 'gu');
// Two passes, because the `i` flag would make U+017F and U+212A count as ASCII letters.
const ASCII_CAPITALS = /[A-Z]+/g;

// Only marks that writers leave out. Kana voicing and Indic vowel signs change the word.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05bf\u05c1]|\u05c2|[\u064b-\u065f]/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\u200c|\u200d/g;

const PLAIN_FORMS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '‐': '-',
  '‒': '-',
  '–': '-',
  '−': '-',
};

function refangPiece(piece: string): string {
  if (piece === 'hxxp') return 'http';
  const inner = piece.slice(1, -1);
  return inner === 'dot' ? '.' : inner === 'at' ? '@' : inner;
}

const foldedPieces = new Map<string, string>();

function foldPiece(piece: string): string {
  let folded = foldedPieces.get(piece);
  if (folded !== undefined) return folded;
  if (/^[[({h]/.test(piece)) return refangPiece(piece);
  folded = piece
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\s]/gu, ' ')
    .replace(/[^\0-~]/g, (letter) => PLAIN_FORMS[letter] ?? letter);
  if (piece.length === 1) foldedPieces.set(piece, folded);
  return folded;
}

function lowerAscii(text: string): string {
  return /[^\0-~]/.test(text)
    ? text.replace(ASCII_CAPITALS, (capitals) => capitals.toLowerCase())
    : text.toLowerCase();
}

/** Text as searching sees it: lower case, without accents, and with indicators refanged. */
export function fold(text: string): string {
  return lowerAscii(text).replace(PIECE, foldPiece);
}

export interface FoldedText {
  readonly folded: string;
  /** The offset in the original text for an offset in the folded one. */
  originalOffset(offset: number): number;
}

export function foldWithOffsets(text: string): FoldedText {
  const shifts: { from: number; shift: number }[] = [];
  let shift = 0;
  const folded = lowerAscii(text).replace(PIECE, (piece, at: number) => {
    const replacement = foldPiece(piece);
    if (replacement.length !== piece.length) {
      shift += piece.length - replacement.length;
      shifts.push({ from: at + piece.length - shift, shift });
    }
    return replacement;
  });
  return {
    folded,
    originalOffset(offset) {
      let [low, high] = [0, shifts.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if ((shifts[middle]?.from ?? 0) <= offset) low = middle + 1;
        else high = middle;
      }
      return offset + (shifts[low - 1]?.shift ?? 0);
    },
  };
}
