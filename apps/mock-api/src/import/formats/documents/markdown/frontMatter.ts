import { parseDocument } from 'yaml';
import type { Fields } from '../document';

const FENCED = /^\s*---[ \t]*\n([^]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** As scrapers and some blog engines write it, with no fence. */
const BARE = /^\s*(title:.+(?:\n[\w -]{2,20}:.*){0,20})(?:\n|$)/i;
const BARE_NAMES =
  /^(?:title|url|date|updated|author|publisher|tlp|tags|sectors|regions|id|report.?id):/i;
const FIELD_LINE = /^([\w -]{2,30}):[ \t]*(.*)$/gm;

function entriesOf(block: string): [string, unknown][] {
  const yaml = parseDocument(block, { schema: 'failsafe', uniqueKeys: false });
  const lines = Array.from(
    block.matchAll(FIELD_LINE),
    ([, name = '', value]): [string, unknown] => [name, value],
  );
  // People write `title: Alert: …`, which is not YAML, and `title: #Stop…`, where YAML sees a comment.
  if (yaml.errors.length > 0 || /^title:(?!\s*["']).*#|: \*/im.test(block)) return lines;
  const value: unknown = yaml.toJS();
  return typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : [];
}

function fieldsOf(block: string): Fields {
  return new Map(
    entriesOf(block).map(([name, value]) => [
      name.toLowerCase().replace(/[ _-]/g, ''),
      [value]
        .flat()
        .flatMap((item) => (typeof item === 'string' && item.trim() ? [item.trim()] : [])),
    ]),
  );
}

export function splitFrontMatter(text: string): { frontMatter: Fields; body: string } {
  const fenced = FENCED.exec(text);
  const frontMatter = fieldsOf(fenced?.[1] ?? '');
  if (fenced && frontMatter.size > 0) return { frontMatter, body: text.slice(fenced[0].length) };

  const [whole = '', block = ''] = BARE.exec(text) ?? [];
  const lines = block.split('\n');
  const others = lines.filter((line) => !BARE_NAMES.test(line));
  return {
    frontMatter: fieldsOf(lines.filter((line) => BARE_NAMES.test(line)).join('\n')),
    body: [...others, text.slice(whole.length)].join('\n'),
  };
}
