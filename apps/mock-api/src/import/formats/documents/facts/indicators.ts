import { extractIndicators, hostOf, type FoundIndicator, type Indicator } from '@farwatch/domain';
import type { IocDraft } from '../../../records';
import { BACKSLASH_DEFANGED } from '../markdown/syntax';
import { BOLD_LEVEL, type Line } from './lines';
import { isReferenceHost } from './referenceHosts';

const INDICATORS = /\b(?:indicators?|IOCs?|observables)\b/i;
const KIND_OF_VALUE =
  /\b(?:domains?|URLs?|IPs?|IP addresses|hash(?:es)?|MD5s?|SHA-?\d+|C2s?|C&Cs?|hostnames?|infrastructure)\b/i;
const REFERENCES =
  /\b(?:references?|sources|resources|links|further reading|bibliography|contact|reporting notice)\b/i;
const OTHER_SECTION =
  /\b(?:mitigations?|recommend\w+|conclusions?|remediation|information requested|administrative note)\b/i;
const HOSTILE_CUE =
  /\b(?:C2|C&C|CnC|command.and.control|beacon\w*|call(?:s|ed|ing)? (?:back|home)|callback|exfiltrat\w+|(?:malicious|phishing|attacker\S*|rogue) (?:domain|URL|site|host|server|link|address|sender)s?|IOCs?)\b[^.]{0,30}$/i;
const NOT_ROUTED =
  /^(?:(?:0|10|127|22[4-9]|2[3-5]\d)\.|192\.168\.|169\.254\.|172\.(?:1[6-9]|2\d|3[01])\.|::1?$|f[cde])/;
export const PUBLIC_RESOLVER =
  /^(?:8\.8\.[48]\.[48]|1\.1\.1\.1|9\.9\.9\.9|208\.67\.22[02]\.22[02])$/;
const POINTER =
  /\b(?:see|refer to|(?:found|available|published) (?:here|at|on)|more (?:information|details)(?: at)?|source)\W{0,3}$/i;
const FILE_NAMES = /\bfile ?names?\W{0,3}$/i;
const VERSION_CUE =
  /\b(?:versions?|builds?|firmware|releases?|patch(?:es|ed)?|fixed|affected|prior|earlier|upgrade)\b/i;

type Section = { readonly holds: 'indicators' | 'references' | 'prose'; readonly level: number };

function sectionAfter(line: Line, current: Section): Section {
  const isCaption = line.kind === 'text' && line.text.length < 60 && !/[.\]]\w|\.$/.test(line.text);
  if (line.kind !== 'heading' && !isCaption) return current;
  const level = line.level || BOLD_LEVEL;
  if (INDICATORS.test(line.text))
    return current.holds === 'indicators' && current.level < level
      ? current
      : { holds: 'indicators', level };
  if (REFERENCES.test(line.text) && line.text.length < 30) return { holds: 'references', level };
  if (OTHER_SECTION.test(line.text)) return { holds: 'prose', level };
  const isInside =
    level > current.level ||
    level === BOLD_LEVEL ||
    (current.holds === 'indicators' && KIND_OF_VALUE.test(line.text));
  return isInside ? current : { holds: 'prose', level };
}

interface Setting {
  readonly line: Line;
  readonly section: Section;
  /** The last line before this one that held no indicator, which introduces a list of them. */
  readonly leadIn: string;
  /** The words just before the value. */
  readonly before: string;
}

function isHostileAddress({ type, value }: Indicator, { line, section, before }: Setting): boolean {
  if (
    NOT_ROUTED.test(value) ||
    PUBLIC_RESOLVER.test(value) ||
    /^\d\.\d\d?\.\d\d?\.0$|\.0\/[0-8]$/.test(value)
  )
    return false;
  const mayBeVersion =
    type === 'ipv4' &&
    (/^\d\d?\.[12]?\d\.|\.0\.\d+$/.test(value) ||
      VERSION_CUE.test(before + line.text.slice(0, 300)));
  return (
    section.holds === 'indicators' ||
    !mayBeVersion ||
    /\bIPs?\b|address/i.test(before) ||
    HOSTILE_CUE.test(before)
  );
}

function isHostileName(
  { type, original }: Indicator,
  { line, section, leadIn, before }: Setting,
): boolean {
  const standsAlone = line.text === original;
  const introduction = standsAlone ? leadIn : before;
  const isBrand =
    type === 'domain' && /^[A-Z][a-z]+\.[a-z]+$/.test(original) && line.text.length > 120;
  if (isBrand || POINTER.test(introduction) || (type === 'domain' && FILE_NAMES.test(introduction)))
    return false;
  if (section.holds === 'indicators' || HOSTILE_CUE.test(before)) return true;
  return (
    standsAlone && type === 'domain' && (KIND_OF_VALUE.test(leadIn) || /sites\b/i.test(leadIn))
  );
}

function isHostile(found: FoundIndicator, setting: Setting): boolean {
  if (/^(?:md5|sha)/.test(found.type))
    return /[a-f]/.test(found.value) && new Set(found.value).size > 5;
  if (found.wasDefanged) return true;
  if (
    setting.section.holds === 'references' ||
    setting.line.linked.some((label) => label.includes(found.original))
  )
    return false;
  const host = hostOf(found) ?? found;
  if (/^(?:ipv|cidr)/.test(host.type))
    return isHostileAddress(found.type === 'url' ? host : found, setting);
  return !isReferenceHost(host.value.replace(/^.*@/, '')) && isHostileName(found, setting);
}

/** Rewrites rarer ways to defang: `192.0.2.]7`, `a\.example`, `a[-]b.example`. */
function withUsualDefanging(text: string): string {
  return text
    .replace(/(?<=[a-z\d])(?:\.\]|\[\.)(?=[a-z\d])/gi, '[.]')
    .replace(BACKSLASH_DEFANGED, (name) => name.replaceAll('\\.', '[.]'))
    .replace(/\[-\]([\w-]{1,63})\./g, '-$1[.]')
    .replaceAll('[-]', '-');
}

/** The values that a report presents as hostile, rather than the sources that it links to. */
export function indicatorsOf(lines: readonly Line[]): IocDraft[] {
  const drafts = new Map<string, IocDraft>();
  let section: Section = { holds: 'prose', level: 0 };
  let leadIn = '';
  for (const line of lines) {
    section = sectionAfter(line, section);
    const text = withUsualDefanging(line.text);
    const { indicators } = extractIndicators(text);
    for (const found of indicators) {
      const { type, value, original, start } = found;
      const setting = { line, section, leadIn, before: text.slice(Math.max(0, start - 80), start) };
      if (!drafts.has(value) && isHostile(found, setting))
        drafts.set(value, { type, value, original });
    }
    if (indicators.length === 0 && line.kind !== 'item') leadIn = text.slice(-300);
  }
  return [...drafts.values()];
}
