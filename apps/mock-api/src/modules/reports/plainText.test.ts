import { expect, it } from 'vitest';
import { plainText } from './plainText';

it.each(['```', '~~~'])('leaves a %s fence out and keeps its code', (fence) => {
  expect(plainText(`Before\n\n${fence}http\nGET /status\n${fence}\n\nAfter`)).toBe(
    'Before GET /status After',
  );
});
