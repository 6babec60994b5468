import { expect, it } from 'vitest';
import { splitTags, type TagSeparator } from './splitTags';

it.each<[TagSeparator, string, string[]]>([
  ['commas', 'Water, Public health\r\nwater;Rail\n', ['Water', 'Public health', 'Rail']],
  ['commas', '"Water", "Oil, gas" ;Rail,""', ['Water', 'Oil, gas', 'Rail']],
  ['commas', "['Water', 'Côte d'Ivoire']", ['Water', "Côte d'Ivoire"]],
  ['commas', '[\n  "Water",\n  "Rail"\n]', ['Water', 'Rail']],
  ['commas', '“Water”\t„Rail“\t«Air»\t‘Sea’', ['Water', 'Rail', 'Air', 'Sea']],
  ['commas', '"The ""Dukes"""', ['The "Dukes"']],
  [
    'commas',
    `"Fancy" Bear, 19" racks, 's-Hertogenbosch`,
    ['"Fancy" Bear', '19" racks', "'s-Hertogenbosch"],
  ],
  ['lines', '"Doe, Jo",\r\n"Roe, Al"\r\nPoe, Ed', ['Doe, Jo', 'Roe, Al', 'Poe, Ed']],
  [
    'spaces',
    '"a.example" "b.example, c.example" d.example',
    ['a.example', 'b.example', 'c.example', 'd.example'],
  ],
])('splits by %s: %j', (separator, text, tags) => {
  expect(splitTags(text, separator)).toEqual(tags);
});
