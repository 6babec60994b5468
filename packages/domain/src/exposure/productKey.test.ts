import { expect, it } from 'vitest';
import { productKeyOf } from './productKey';

it('gives one key whether an accent is part of its letter or follows it', () => {
  expect(productKeyOf('Acme\u0301', 'Cafe\u0301 App')).toBe('acmé:caféapp');
});
