import { publicSuffix } from './domains';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** Top-level domains that are far more often the end of a file's name. */
const FILE_EXTENSIONS = words(
  'zip mov py sh md so ps pm cab java one pub tab map target mm data next style',
);
const CLASSIC_TLDS = words('com net org gov edu example test invalid onion');
/** What a dotted name in source code or a log's field starts with. */
const CODE_ROOTS = words(
  'com org net java javax android system microsoft windows wscript this self window document ' +
    'process event user file os sys console object request response host source destination',
);
const PRODUCTS = words('asp.net vb.net ado.net ml.net socket.io');

/** Whether a name with a real top-level domain is still more likely a file's. */
export function looksLikeFileName(domain: string): boolean {
  return FILE_EXTENSIONS.has(publicSuffix(domain)) && !domain.startsWith('www.');
}

/** `System.Net`, `process.name`, or two sentences with no space between them. */
export function looksLikeCode(written: string, domain: string): boolean {
  if (PRODUCTS.has(domain)) return true;
  if (domain.startsWith('www.')) return false;
  const dot = written.lastIndexOf('.');
  const writtenTld = written.slice(dot + 1);
  const tld = writtenTld.toLowerCase();
  const isCodeRoot = CODE_ROOTS.has(domain.slice(0, domain.indexOf('.')));
  const hasOddCase = tld !== writtenTld && /\p{Ll}/u.test(written);
  if (tld === 'net') return hasOddCase || domain === 'system.net' || domain === 'java.net';
  if (CLASSIC_TLDS.has(tld)) return false;
  const isMacApplication = tld === 'app' && /^\p{Lu}\p{Ll}/u.test(written);
  return hasOddCase || isMacApplication || (isCodeRoot && !isCountryHost(domain, tld));
}

/** `microsoft.evil.ru` is a host, though `user.id` and `com.vendor.app` are not. */
function isCountryHost(domain: string, tld: string): boolean {
  return /^(?:microsoft|windows)\./.test(domain) || (tld.length === 2 && !/^i[dos]$/.test(tld));
}

const VERSION_BEFORE =
  /(?:\b(?:versions?(?: is| are)?|ver|r?v|builds?|releases?|firmware|hotfix|section|oid)|[a-z]version)["']?[ .:=]{0,3}["'(]?$/i;
const BOUND_BEFORE =
  /(?:\b(?:before|(?:earlier|older|later) than|prior to|through|up to|fixed in|(?:upgrade|update) to)|[<≤]=?) ?$/i;
const BOUND_AFTER =
  /^,? \(?(?:and|or) (?:earlier|later|prior|below|above|older|newer|lower|higher)/i;

/** Whether the words around four dotted numbers make them a version. */
export function looksLikeVersion(before: string, numbers: string, after: string): boolean {
  if (VERSION_BEFORE.test(before) || BOUND_AFTER.test(after)) return true;
  if (/[a-z]\/$/i.test(before) && numbers.endsWith('.0')) return true;
  if (/^[1-9]\.\d\.\d\d?\.0$/.test(numbers)) return true;
  return BOUND_BEFORE.test(before) && /^[12]?\d\.[12]?\d\./.test(numbers);
}
