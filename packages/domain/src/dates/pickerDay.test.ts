import { expect, it } from 'vitest';
import { printPickerDay, readPickerDay } from './pickerDay';

it.each(['01/03/2026', ' 1/3/2026 ', '01.03.2026', '2026-03-01'])('reads %s day first', (text) => {
  expect(readPickerDay(text)).toBe('2026-03-01');
});

it.each(['29/02/2026', '03/13/2026', '01/03/26', '2026-03', 'today', ''])('refuses %s', (text) => {
  expect(readPickerDay(text)).toBeNull();
});

it('prints day first', () => expect(printPickerDay('2026-03-01')).toBe('01/03/2026'));
