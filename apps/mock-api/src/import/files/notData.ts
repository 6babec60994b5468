import { jsonHeadShape } from '../json/jsonShape';
import type { SourceFile } from '../reader';

const LICENCE =
  /^(?:(?:un)?licen[cs]e|copying|copyright)(?:[-_.](?:mit|apache|bsd|gpl)[\w.-]*|\.(?:md|txt|rst))?$/i;
const LICENCE_FOLDER = /(?:^|[\\/])licen[cs]es[\\/][^\\/]+$/i;
const FOLDER_NOTES =
  /^(?:readme(?:[-_.][a-z]{2})?|changelog|contributing|code_of_conduct|authors|notice)(?:\.(?:md|markdown|txt|rst|adoc))?$/i;
const UPPER_CASE_NOTES = /^(?:SOURCES|ODDITIES|NOTES|SECURITY|TODO)\.md$/;
const FEED_HASH_LINE = /^[\da-f]{32},[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\s/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(?:.PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)/s, 'an image'],
  [/^PK/, 'an office file other than DOCX: save a spreadsheet as CSV, a document as DOCX or PDF'],
  [/^\xd0\xcf.\xe0/, 'an old or encrypted Office file: save it as CSV, DOCX or PDF'],
  [
    /^(?:7z\xbc\xaf|Rar!|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar)/s,
    'an archive other than zip or gzip: unpack it first',
  ],
];

/** Why a file that comes with others only describes them. Named by itself, it is read. */
export function whyAccompanying({ name, path }: SourceFile): string | null {
  if (LICENCE.test(name) || LICENCE_FOLDER.test(path)) return 'a licence';
  if (FOLDER_NOTES.test(name) || UPPER_CASE_NOTES.test(name)) return 'notes about the folder';
  return null;
}

/** Why a file that a reader might mistake for text or a list is neither. */
export function whyNotData({ head, headText }: SourceFile): string | null {
  if (headText === null) return null;
  const start = headText.trimStart();
  if (start === '' && head.length < 64 * 1024) return 'an empty file';
  if (/^(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE svg|<svg\b)/i.test(start)) return 'an image';
  if (/^<\?xml\b|^<(?!html)[\w:]+\s[^>]*xmlns/.test(start)) {
    return 'XML, which is not supported: export it as STIX 2 or MISP JSON, or as CSV';
  }
  if (FEED_HASH_LINE.test(start))
    return "a MISP feed's hash index: the feed's events hold the data";
  return null;
}

export function whyUnrecognised(file: SourceFile): string {
  const shape = jsonHeadShape(file);
  if (shape) {
    if (UUID.test(shape.keys[0] ?? ''))
      return "a MISP feed's manifest: the feed's events hold the data";
    if (['uuid', 'type', 'name', 'icon'].every((key) => shape.has(key))) {
      return "a MISP galaxy's definition: its cluster file holds the data";
    }
    const keys = shape.keys.slice(0, 6).join(', ');
    return `JSON in no known format${keys && ` (its keys are ${keys})`}`;
  }
  if (file.headText !== null) {
    const firstLine = /.{1,80}/.exec(file.headText.trimStart())?.[0];
    const what = /\.[ct]sv$/i.test(file.name)
      ? 'a table without the columns and rows of KEV, EPSS, sightings or indicators'
      : 'text in no known format';
    return `${what} (it begins "${firstLine ?? ''}")`;
  }
  const start = Buffer.from(file.head.subarray(0, 512)).toString('latin1');
  return (
    SIGNATURES.find(([signature]) => signature.test(start))?.[1] ??
    'a binary file in no known format'
  );
}
