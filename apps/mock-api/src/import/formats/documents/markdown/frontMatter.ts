import { parseDocument, visit } from 'yaml';
import type { Fields } from '../document';

const FENCED = /^\s*---[ \t]*\n([^]{0,20000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
/** As scrapers and some blog engines write it, with no fence. */
const BARE = /^\s*(title:.+(?:\n[\w -]{2,20}:.*){0,20})(?:\n|$)/i;
const BARE_NAMES =
  /^(?:title|url|date|updated|author|publisher|tlp|tags|sectors|regions|id|report.?id):/i;
const FIELD = /^(\w[\w -]{1,30}):(.*(?:\n(?:[ \t-].*|$))*)/gm;

/** Each field is parsed alone, so that a slip in one costs none of the others. */
function valuesOf(name: string, written: string): string[] {
  const yaml = parseDocument(`value:${written}`, { schema: 'failsafe' });
  let hasAlias = false;
  visit(yaml, { Alias: () => void (hasAlias = true) });
  // People write `title: Alert: …`, which is not YAML, and `#Stop…` or `*New*`, which mean other things.
  const isLiteral =
    yaml.errors.length > 0 ||
    hasAlias ||
    /(?:^|[-[,]) *[*&!]/.test(written) ||
    (name === 'title' && /^ *(?:#|[^"' ].*#)/.test(written));
  const values: unknown[] = isLiteral ? [written] : Object.values<unknown>(yaml.toJS()).flat();
  return values.flatMap((value) =>
    typeof value === 'string' && value.trim() ? [value.trim()] : [],
  );
}

function fieldsOf(block: string): Fields {
  return new Map(
    Array.from(block.matchAll(FIELD), ([, label = '', written = '']) => {
      const name = label.toLowerCase().replace(/[ _-]/g, '');
      return [name, valuesOf(name, written)];
    }),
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
