import type { Highlight } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { HighlightedText } from '../../search/HighlightedText/HighlightedText';
import { useFilterWording } from '../filterWording';

export interface MatchExcerptsProps {
  highlights: readonly Highlight[];
  /** Texts that the row shows already. */
  shown: readonly (string | null)[];
}

const MOST_EXCERPTS = 2;

const Excerpt = styled.p`
  max-inline-size: 120ch;
  margin: 0;
  padding-inline-start: var(--fw-space-8);
  border-inline-start: 2px solid var(--fw-divider);
  color: var(--fw-text-muted);
  font: var(--fw-font-table);

  b {
    margin-inline-end: var(--fw-space-4);
    font-weight: 600;
  }
`;

/** Says why a row was found, when the match is not among what it shows. */
export function MatchExcerpts({ highlights, shown }: MatchExcerptsProps): ReactElement {
  const { nameOf } = useFilterWording();
  const hidden = highlights.filter(({ text }) => !shown.includes(text));
  return (
    <>
      {hidden.slice(0, MOST_EXCERPTS).map((highlight, index) => (
        <Excerpt key={index}>
          <b>{nameOf(highlight.field)}</b>{' '}
          <bdi>
            <HighlightedText text={highlight.text} highlights={[highlight]} />
          </bdi>
        </Excerpt>
      ))}
    </>
  );
}
