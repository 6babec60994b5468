import { periodOf } from './period';

/** Reads DD/MM/YYYY, or a day as the product shows it. Gives yyyy-MM-dd, or null for no real day. */
export function readPickerDay(text: string): string | null {
  const day = text
    .trim()
    .replace(
      /^(\d\d?)[/.](\d\d?)[/.](\d{4})$/,
      (_, date: string, month: string, year: string) =>
        `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`,
    );
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(day) && periodOf(day) ? day : null;
}

/** Writes yyyy-MM-dd as DD/MM/YYYY. */
export function printPickerDay(day: string): string {
  return day.split('-').reverse().join('/');
}
