const SECTION_NAME =
  /^(?:(?:executive )?summary|overview|introduction|background|key (?:findings|points|takeaways)|technical (?:details|analysis)|analysis|assessment|detections?|indicators(?: of compromise)?(?: \(IOCs?\))?|IOCs|(?:recommended )?mitigations?|recommendations?|conclusions?|contact information|references|resources|revisions|appendix(?: \w\b.{0,60})?):?$/i;

/** Whether a line with no styling is a heading by its words or its capitals. */
export function isSectionName(line: string): boolean {
  if (line.length > 80) return false;
  return (
    SECTION_NAME.test(line) ||
    (/^\p{Lu}[\p{Lu}&,]+(?: [\p{Lu}&,]+)+$/u.test(line) && !line.startsWith('TLP'))
  );
}
