import { checkIndicator, type Indicator, type IocType } from '@farwatch/domain';

/** Reads a value whose type its source states. A refusal goes to `reject` with the value. */
export function declaredIoc(
  value: string,
  type: IocType,
  reject: (reason: string) => void,
): Indicator | null {
  // Publishers file a bare path such as `/gate.php` as a URL. It can still match by exact value.
  const isPath =
    type === 'url' && /^(?:(?!https?\/)[\w%-]*\/(?!\/)|magnet:|data:)/.test(value.trim());
  const { indicator, reason } = checkIndicator(value, isPath ? 'other' : type);
  if (!indicator) reject(value.trim() ? `${reason}: ${value.trim().slice(0, 200)}` : reason);
  return indicator;
}
