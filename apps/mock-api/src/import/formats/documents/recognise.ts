import type { SourceFile } from '../../reader';

const MARKDOWN_NAME = /\.(?:md|markdown|mdown|mkd)$/i;
const OTHER_NAME =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|c|h|cpp|cs|php|pl|sh|ps1|bat|vbs|sql|css|html?|xml|ioc|svg|rtf|eml|jsonl?|ya?ml|toml|ini|cfg|conf|lock|log|[ct]sv|yara?|rules|md5|sha\d+)$/i;
const OTHER_START =
  /^(?:#!\/|<[?!](?!--)|<[\w:]+[^<>]*>\s*<|\{\\rtf|-----BEGIN (?!PGP SIGNED)|[[{]\s*["{[])/;
const MARKDOWN_SIGN =
  /^#{1,6} \S|^(?:```|~~~)|\]\((?:https?:|\/)|\*\*\w[^*\n]{0,200}\*\*|^\|.*\|$/m;
const CODE_LINE =
  /[;{}]$|^(?:import [\w.{*]|from \S+ import |def \w+\(|class \w+[(:]|#include|(?:const|let|var) \w+ =|[\w.$]+ ?= ?\S|return\b|[\w.]+\(.*\)$|(?:if|for|while) .*:$)/;
const WORDS = /\p{L}{2}[,.:]? +\p{L}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]{4}/u;
const SENTENCE = /(?:\p{L}+,? ){6}\p{L}+/u;

export const hasMarkdownName = (file: SourceFile): boolean => MARKDOWN_NAME.test(file.name);

function isTable(lines: string[]): boolean {
  return [/,(?! )/, /;(?! )/, /\t/].some((separator) => {
    const widths = lines.map((line) => line.replace(/"[^"]*"/g, '').split(separator).length);
    const [first = 0] = widths;
    return (
      lines.length > 1 &&
      first > 1 &&
      widths.filter((width) => width === first).length > lines.length * 0.8
    );
  });
}

function isSourceCode(lines: string[]): boolean {
  const count = (form: RegExp): number => lines.filter((line) => form.test(line)).length;
  const code = count(CODE_LINE);
  return code > lines.length * 0.4 && code > count(SENTENCE) * 5;
}

/** Null for source code, markup, tables and whatever else no one would read as a report. */
export function textFormatOf(file: SourceFile): 'markdown' | 'text' | null {
  const text = file.headText?.trimStart() ?? '';
  if (hasMarkdownName(file)) return /\p{L}/u.test(text) ? 'markdown' : null;
  if (OTHER_NAME.test(file.name) || OTHER_START.test(text) || !WORDS.test(text)) return null;

  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, 500))
    .filter(Boolean);
  if (isTable(lines) || isSourceCode(lines)) return null;
  return MARKDOWN_SIGN.test(text) ? 'markdown' : 'text';
}
