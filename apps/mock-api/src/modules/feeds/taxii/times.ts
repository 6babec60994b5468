/** With microseconds, so that each of many objects added at once has a time of its own. */
export function timeAddedText(microseconds: number): string {
  const milliseconds = new Date(Math.floor(microseconds / 1000)).toISOString().slice(0, -1);
  return `${milliseconds}${String(microseconds % 1000).padStart(3, '0')}Z`;
}

/** Reads RFC 3339. An offset's `+` may have become a space on its way through a URL. */
export function microsecondsIn(text: string): number | null {
  const [, seconds = '', fraction = '', zone = ''] =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+ -]\d\d:\d\d)$/.exec(text.toUpperCase()) ??
    [];
  const time = Date.parse(seconds + zone.replace(' ', '+'));
  // JavaScript takes 30 February for a day in March.
  if (Number.isNaN(time) || !new Date(`${seconds}Z`).toJSON()?.startsWith(seconds)) return null;
  return time * 1000 + Number(fraction.padEnd(6, '0').slice(0, 6));
}
