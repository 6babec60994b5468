import type { Highlight } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { HighlightedText } from '../../search/HighlightedText/HighlightedText';
import { TextButton } from '../rowLayout';

export interface SynopsisProps {
  text: string;
  highlights?: readonly Highlight[];
}

const MOST_CHARACTERS = 400;
const ELLIPSIS = '…';

const Paragraph = styled.p`
  max-inline-size: 120ch;
  margin: 0;
  font: var(--fw-font-table);
`;

/** Leaves out a word that the limit would split. Text without spaces is cut where it stands. */
function wholeWords(opening: string, next: string): string {
  return (/\s/.test(next) ? opening : opening.replace(/\s\S{0,30}$/, '')).trimEnd();
}

/** A summary, cut to 400 characters until the reader asks for more. */
export function Synopsis({ text, highlights }: SynopsisProps): ReactElement | null {
  const t = useStrings(listsStrings);
  const [isOpen, setOpen] = useState(false);
  if (!text) return null;
  const opening = [...text].slice(0, MOST_CHARACTERS).join('');
  const isLong = opening.length < text.length;
  const isCut = isLong && !isOpen;
  const { length } = wholeWords(opening, text.charAt(opening.length));
  return (
    <Paragraph dir="auto">
      <HighlightedText {...{ text, highlights }} length={isCut ? length : undefined} />
      {isCut && ELLIPSIS}{' '}
      {isLong && (
        <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? 'readLess' : 'readMore')}
        </TextButton>
      )}
    </Paragraph>
  );
}
