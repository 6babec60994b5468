import { isAscii, isUtf8 } from 'node:buffer';

// The patterns read each byte as the character of that number.

/** The accented letters that one Western word may mix. 0x9a, 0x9c and 0x9e are š, œ and ž. */
const ALPHABETS = [
  'àâæçéèêëîïôùûüÿ\x9c',
  'äöüßé',
  'áàâãçéèêíïñóòôõúü',
  'àèéìòù',
  'åäæéöø',
  'áæðéíóöøúýþ',
  'äõöü\x9a\x9e',
  'áéíóúý\x9a\x9e',
].map((letters) => new RegExp(`^[a-z${letters}]+$`, 'i'));

const LETTER = 'A-Za-z\x9a\x9c\x9eÀ-ÖØ-öø-ÿ';
const LETTERS = new RegExp(`[${LETTER}]+`, 'g');
const NOT_WESTERN = [
  // Bytes that Windows-1252 lacks, and signs that are not written against a letter.
  /[\x81\x83\x88\x8d\x8f\x90\x98\x9d¤¦¨¬¯¸]./,
  /.[\x81\x83\x88\x8d\x8f\x90\x98\x9d¤¦¨¬¯¸]/,
  new RegExp(`[${LETTER}][\x82\x84\x86\x87\x89\x8b\x9b¡¢£¥§±³¶¹¼½¾¿][${LETTER}]`),
  // The accents of DOS and of the old Mac.
  /[a-z][\x82\x8a\x8c\x8e\x9fÀ-ÖØ-Þ]|[a-z]\x94[a-z]|[A-Z][\x8a\x8e\x9f][a-z]/,
  // Czech ě and ů, Romanian ş, and Turkish ı.
  /[ìùªº][a-z]|ý[a-zðþ]*ý/,
  // Other scripts have no ASCII letters to go between theirs.
  /^[À-ÿ]{3}$/,
  /(?!(.)\1\1)(?=.{0,3}[¡-ª¬-º¼-ÿ])[\x80-\x9f¡-ÿ]{4}/,
];
/** The second byte of a Japanese or Chinese character may be ASCII, from `@` up. */
const WORD = /[@-~\x80-\xff]+/g;
const JIS_SHIFT = '\x1b$B';
/** One odd word among this many sound ones is a slip, and says nothing of the file. */
const SOUND_WORDS_FOR_A_SLIP = 20;

const isWestern = (word: string): boolean =>
  !NOT_WESTERN.some((pattern) => pattern.test(word)) &&
  (word.match(LETTERS) ?? []).every((run) => ALPHABETS.some((alphabet) => alphabet.test(run)));

/** It may have been cut in the middle of its last character. */
const isUtf8Word = (word: string): boolean =>
  isUtf8(Buffer.from(word.replace(/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]{1,2})$/, ''), 'latin1'));

/**
 * Takes successive chunks, and says when they show a code page other than Windows-1252: read as
 * that, their words are ones that no Western language spells. It does not guess which code page,
 * since a table with a few names has too little text for that.
 */
export function createCodePageCheck(): (bytes: Buffer, completeLength: number) => boolean {
  let [sound, odd] = [0, 0];
  let isKnownUtf8 = false;
  return (bytes, completeLength) => {
    if (isKnownUtf8) return false;
    const complete = bytes.subarray(0, completeLength);
    if (isAscii(complete)) return bytes.includes(JIS_SHIFT);
    isKnownUtf8 = sound + odd === 0 && isUtf8(complete);
    if (isKnownUtf8) return false;
    for (const [word] of bytes.toString('latin1').matchAll(WORD)) {
      if (!/[\x80-\xff]/.test(word)) continue;
      if (isWestern(word) || isUtf8Word(word)) sound++;
      else odd++;
    }
    return odd * SOUND_WORDS_FOR_A_SLIP > sound;
  };
}
