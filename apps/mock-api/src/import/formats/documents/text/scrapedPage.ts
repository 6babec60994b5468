const RUN_TOGETHER =
  /(?<=^|\d{4}|\s\s)(Summary|Technical Details|Mitigations|Contact Information|References|Revisions)(?=\p{Lu}|\s*$)/gmu;

const SYMBOLS: Readonly<Record<string, string>> = {
  ':registered:': '®',
  ':trade_mark:': '™',
  ':copyright:': '©',
  ':black_small_square:': '▪',
  '&gt;': '>',
  '&lt;': '<',
  '&amp;': '&',
};

/** Text saved from a web page loses the breaks around headings, as in `2021SummaryThis`. */
export function repairScrapedPage(text: string): string {
  return text
    .replace(RUN_TOGETHER, '\n$1\n')
    .replace(/:[a-z_]{5,20}:|&[a-z]{2,3};/g, (code) => SYMBOLS[code] ?? code);
}
