import { describe, expect, it } from 'vitest';
import { complete, completionAt } from './completion';

/** `^` is the caret. */
function at(marked: string) {
  const text = marked.replace('^', '');
  const completion = completionAt({ text, caret: marked.indexOf('^') }, 'reports');
  return { completion, choose: (choice: string) => complete(text, completion!, choice).text };
}

describe('completion', () => {
  it('offers the fields that begin with the word', () => {
    const { completion, choose } = at('loader AND (Se^');
    expect(completion).toMatchObject({ fields: [{ name: 'sector' }] });
    expect(choose('sector')).toBe('loader AND (sector:');
  });

  it.each([
    ['sector:^', '', 'sector:"Oil and gas" '],
    ['(Sector:o^i OR x)', 'o', '(Sector:"Oil and gas" OR x)'],
    ['sector:"oil a^" x', 'oil a', 'sector:"Oil and gas" x'],
    ['sector:"oil a^ AND "b c"', 'oil a', 'sector:"Oil and gas" AND "b c"'],
  ])('completes the value in %s', (marked, prefix, completed) => {
    const { completion, choose } = at(marked);
    expect(completion).toMatchObject({ kind: 'value', prefix });
    expect(choose('Oil and gas')).toBe(completed);
  });

  it.each(['"the se^', '"the sector:^', 'title:x^', 'http://a.se^', 'se^ctor', 'a OR^', '^'])(
    'offers nothing for %s',
    (marked) => expect(at(marked).completion).toBeNull(),
  );
});
