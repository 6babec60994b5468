const CUE = String.raw`\b(?:aka|a\.k\.a\.?|dubbed|nicknamed|moniker(?: of)?|(?:also|commonly|publicly|widely) (?:known|referred to) as),? (?:the |an? )?`;
const QUOTED = String.raw`["“'‘]([^"“”'‘’\n]{3,40})["”'’]`;
const FLAW = '(?:bug|attack|issue|flaw|vulnerability)';

const QUOTED_AFTER_CUE = new RegExp(CUE + QUOTED, 'gi');
const QUOTED_BEFORE_FLAW = new RegExp(String.raw`\bthe ["“'‘](\w{3,40})["”'’] ${FLAW}\b`, 'gi');
// A bare name must end its sentence: in mid-sentence or in brackets it is a product's other name.
const BARE_AFTER_CUE = new RegExp(
  String.raw`(?<!\()${CUE}([\w-]+(?: [\w-]+){0,2}?)(?: ${FLAW})?(?:\.(?:\s|$)|$)`,
  'gi',
);
const ANY_CUE = /\ba\.?k\.?a|dubbed|nicknamed|moniker|known as|referred to as|the ["“'‘]/i;

const KIND_OF_FLAW =
  /\b(?:vulnerabilit|vuln\b|overflow|injection|denial|disclosure|execution|escalation|elevation|bypass|corruption|traversal|scripting|forgery|insecure|malformed|unauthorized|unrestricted|credentials|authentication|exhaustion|fixation|redirect|takeover|after.free|leak\b|bug\b|issue\b|id\b|(?:xss|csrf|ssrf|xxe|rce|dos|redos|eop|idor)\b)/i;
const TRACKER_ID = /\d{3}|^[A-Z]+-\w*\d|^CSC\w+$|^CID-|^SPR /;

function isName(candidate: string): boolean {
  const words = candidate.split(' ');
  return (
    candidate.length >= 3 &&
    words.length <= 3 &&
    /^[\p{L}\d][\p{L}\d !&-]*$/u.test(candidate) &&
    words.every((word) => /\p{Lu}|^\d$|^(?:of|the|and)$/u.test(word)) &&
    !KIND_OF_FLAW.test(candidate) &&
    !TRACKER_ID.test(candidate)
  );
}

/** Names that a text gives a vulnerability. Tracker ids and generic titles are not names. */
export function findNicknames(text: string): string[] {
  if (!ANY_CUE.test(text)) return [];
  const names = new Map<string, string>();
  for (const pattern of [QUOTED_AFTER_CUE, QUOTED_BEFORE_FLAW, BARE_AFTER_CUE]) {
    for (const [, candidate = ''] of text.matchAll(pattern)) {
      const name = candidate.replace(/[.,\s]+$/, '').trim();
      if (isName(name) && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
    }
  }
  return [...names.values()];
}
