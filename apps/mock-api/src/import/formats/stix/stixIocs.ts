import type { Level } from '@farwatch/domain';
import type { IocDraft } from '../../records';
import { declaredIoc } from '../intel/declaredIoc';
import { fieldsOf, textOf, textsOf, type Fields } from '../intel/looseJson';
import { iocTypeAt, readPattern, type PatternReading } from './pattern';

export interface StixIocs {
  readonly iocs?: readonly IocDraft[];
  /** A pattern or a rule that says more than its `iocs` do. */
  readonly rule?: string;
}

type Reject = (reason: string) => void;

/** STIX's own None/Low/Med/High scale. */
export function confidenceLevel(confidence: unknown): Level | undefined {
  const score = Number(textOf(confidence));
  return score >= 70 ? 'High' : score >= 30 ? 'Medium' : score > 0 ? 'Low' : undefined;
}

function observedValues(observable: Fields): PatternReading['values'] {
  const hashes = Object.entries(fieldsOf(observable.hashes));
  const properties = [
    ...['value', 'name', 'key', 'path'].map((name) => [name, observable[name]] as const),
    ...hashes.map(([algorithm, hash]) => [`hashes.${algorithm}`, hash] as const),
  ];
  return properties.flatMap(([property, content]) => {
    const value = textOf(content);
    const type = value && iocTypeAt(`${String(observable.type)}:${property}`);
    return value && type ? [{ type, value }] : [];
  });
}

function fromIndicator(indicator: Fields, reject: Reject): StixIocs {
  const pattern = textOf(indicator.pattern);
  if (pattern && (textOf(indicator.pattern_type) ?? 'stix').toLowerCase() !== 'stix') {
    return { rule: pattern };
  }
  const reading = pattern && readPattern(pattern);
  if (!reading) {
    reject(
      pattern ? `not a STIX pattern: ${pattern.slice(0, 200)}` : 'the indicator has no pattern',
    );
    return {};
  }
  const labels = [...textsOf(indicator.indicator_types), ...textsOf(indicator.labels)];
  const name = textOf(indicator.name);
  const repeatsValue = reading.values.some(({ value }) => name?.includes(value.trim()));
  const details = {
    confidence: confidenceLevel(indicator.confidence),
    comment: textOf(indicator.description) ?? (repeatsValue ? undefined : name),
    isBenign: labels.includes('benign') || undefined,
  };
  const iocs = reading.values.flatMap(({ type, value }) => {
    const ioc = declaredIoc(value, type, reject);
    return ioc ? [{ ...ioc, ...details }] : [];
  });
  return { iocs, rule: reading.isComplete ? undefined : pattern };
}

/** What an indicator looks for, or what an observable is. */
export function stixIocs(object: Fields, reject: Reject): StixIocs {
  if (object.type === 'indicator') return fromIndicator(object, reject);
  // In STIX 2.0 observables stand inside the observation.
  const observables =
    object.type === 'observed-data' ? Object.values(fieldsOf(object.objects)) : [object];
  const iocs = observables
    .flatMap((observable) => observedValues(fieldsOf(observable)))
    .flatMap(({ type, value }) => declaredIoc(value, type, reject) ?? []);
  return iocs.length > 0 ? { iocs } : {};
}
