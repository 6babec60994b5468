import { unescape } from 'node:querystring';
import {
  exactValuesIn,
  extractIndicators,
  IOC_LOOK_UP_LIMITS,
  parseIndicator,
  type ExactValue,
  type Indicator,
  type InvalidIndicator,
} from '@farwatch/domain';
import type { Database } from '../../database/tables';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { onlyStored } from './storedIocs';

export type PlacedIndicator = Indicator & { readonly start: number };

export interface TextIndicators {
  /** Known by their shape, or by the type that their line names. */
  readonly certain: readonly PlacedIndicator[];
  /** Other values that some report lists. They count only if the viewer may be told so. */
  readonly possible: readonly PlacedIndicator[];
  readonly invalid: readonly InvalidIndicator[];
}

export function checkIndicatorCount(count: number): void {
  const { indicators: most } = IOC_LOOK_UP_LIMITS;
  if (count > most) throw new Refusal('BAD_USER_INPUT', say('iocs:tooMany', { count: most }));
}

/** Where a mail filter's or a redirector's link really leads. */
function targetOf({ type, value, start }: PlacedIndicator): PlacedIndicator | null {
  const original = type === 'url' && /=(https?%3A(?:%2F%2F|\/\/)[^&#]+)/i.exec(value)?.[1];
  const target = original && parseIndicator(unescape(original));
  return target ? { ...target, original, start } : null;
}

/** Each is distinct by its canonical value. */
export async function readIndicators(db: Database, text: string): Promise<TextIndicators> {
  const { indicators, invalid } = extractIndicators(text, IOC_LOOK_UP_LIMITS.indicators);
  checkIndicatorCount(indicators.length + invalid.length);
  const certain = new Map<string, PlacedIndicator>(indicators.map((one) => [one.value, one]));
  for (const target of indicators.map(targetOf)) {
    if (target && !certain.has(target.value)) certain.set(target.value, target);
  }
  const written = new Set(indicators.map(({ original }) => original));

  function* undeclared(): Generator<ExactValue> {
    for (const exact of exactValuesIn(text)) {
      if (written.has(exact.original) || certain.has(exact.value)) continue;
      if (exact.isDeclared) checkIndicatorCount(certain.set(exact.value, exact).size);
      else yield exact;
    }
  }
  const stored = await onlyStored(db, undeclared());
  return {
    certain: [...certain.values()],
    possible: stored.filter(({ value }) => !certain.has(value)),
    invalid,
  };
}
