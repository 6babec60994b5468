import { scanCandidates, type Candidate } from './candidates';
import { hasKnownTld } from './domains';
import type { Indicator } from './indicator';
import { looksLikeCode, looksLikeVersion } from './lookalikes';
import { checkIndicator, type IndicatorCheck, type IndicatorProblem } from './parseIndicator';
import { isDefanged, refangWithOffsets } from './refang';

/** `text.slice(start, end)` is `original`. */
interface Span {
  readonly original: string;
  readonly start: number;
  readonly end: number;
}

export interface FoundIndicator extends Indicator, Span {
  /** Whether any of its occurrences was defanged, which is how authors mark hostile values. */
  readonly wasDefanged: boolean;
}

export interface InvalidIndicator extends Span {
  readonly problem: IndicatorProblem;
  readonly reason: string;
}

export interface Extraction {
  /** Distinct by canonical value, in order of first occurrence. */
  readonly indicators: FoundIndicator[];
  /** Tokens that were meant as an indicator and are none, such as `192.0.2.010`. */
  readonly invalid: InvalidIndicator[];
}

interface Setting {
  readonly before: string;
  readonly written: string;
  readonly after: string;
  readonly wasDefanged: boolean;
}

const standsAlone = ({ before, after }: Setting): boolean =>
  /(?:^|[\n\r])[ \t]*$/.test(before) && /^[ \t]*(?:$|[\n\r])/.test(after);

function isProse(shape: Candidate['shape'], indicator: Indicator, setting: Setting): boolean {
  const { before, written, after } = setting;
  if (shape === 'email') return !hasKnownTld(indicator.value.replace(/^.*@/, ''));
  if (setting.wasDefanged) return false;
  if (shape === 'name') {
    const isInPath = /[^\\]\\$|[^/]\/$|\$$/.test(before);
    return isInPath || /^\([^\d]/.test(after) || looksLikeCode(written, indicator.value);
  }
  if (shape !== 'url' || written.includes('://')) return false;
  const host = written.replace(/[:/].*/, '');
  return /[a-z]/i.test(host) && looksLikeCode(host, host.toLowerCase());
}

function isFailedIndicator(shape: Candidate['shape'], setting: Setting): boolean {
  const { written, wasDefanged } = setting;
  switch (shape) {
    case 'ipv4':
    case 'ipv6':
      return true;
    case 'hash':
      return (
        /[a-f]/i.test(written) &&
        [32, 40, 64, 128].some((length) => Math.abs(written.length - length) === 1)
      );
    case 'url':
      return wasDefanged || (written.includes('://') && /^[^/]*\/\/[^/]*\w\.+\w/.test(written));
    default: {
      if (/^[\d.]+$/.test(written)) return wasDefanged;
      const tld = written.slice(written.lastIndexOf('.') + 1).toLowerCase();
      if (/^(?:com|net|org|example|test)$/.test(tld)) return true;
      return (wasDefanged || standsAlone(setting)) && hasKnownTld(`a.${tld}`);
    }
  }
}

/**
 * Finds the indicators in prose, a log or a table, in time linear in its length. It stops reading
 * once it has found more than `most`, invalid ones included.
 */
export function extractIndicators(source: string, most = Infinity): Extraction {
  const { text, sourceOffset } = refangWithOffsets(source);
  const indicators = new Map<string, FoundIndicator>();
  const invalid = new Map<string, InvalidIndicator>();
  let versionEnd = -Infinity;

  function isVersion({ start, end }: Candidate, { before, written, after }: Setting): boolean {
    const continuesList =
      start - versionEnd <= 9 &&
      /^,? (?:(?:and|or|to|through|-) )?$/.test(text.slice(versionEnd, start));
    if (!continuesList && !looksLikeVersion(before, written, after)) return false;
    versionEnd = end;
    return true;
  }

  function record(check: IndicatorCheck, span: Span, wasDefanged: boolean): void {
    if (!check.indicator) {
      const { problem, reason } = check;
      if (!invalid.has(span.original)) invalid.set(span.original, { ...span, problem, reason });
      return;
    }
    const { type, value } = check.indicator;
    const known = indicators.get(value);
    if (!known) indicators.set(value, { type, value, ...span, wasDefanged });
    else if (wasDefanged && !known.wasDefanged) indicators.set(value, { ...known, wasDefanged });
  }

  const isFull = (): boolean => indicators.size + invalid.size > most;
  scanCandidates(text, isFull, (candidate) => {
    const { shape } = candidate;
    const start = sourceOffset(candidate.start);
    const end = sourceOffset(candidate.end);
    const original = source.slice(start, end);
    const written = text.slice(candidate.start, candidate.end);
    const setting: Setting = {
      before: text.slice(Math.max(0, candidate.start - 24), candidate.start),
      written,
      after: text.slice(candidate.end, candidate.end + 24),
      wasDefanged: original !== written && isDefanged(original),
    };
    if (shape === 'ipv4' && !setting.wasDefanged && isVersion(candidate, setting)) return false;
    const check = checkIndicator(original);
    const counts = check.indicator
      ? !isProse(shape, check.indicator, setting)
      : check.problem !== 'file-name' && isFailedIndicator(shape, setting);
    if (counts) record(check, { original, start, end }, setting.wasDefanged);
    return counts;
  });
  return { indicators: [...indicators.values()], invalid: [...invalid.values()] };
}
