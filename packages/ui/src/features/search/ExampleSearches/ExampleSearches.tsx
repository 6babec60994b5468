import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../../primitives';

export interface ExampleSearchesProps {
  examples: readonly string[];
  onChoose: (term: string) => void;
}

const Example = styled(Button)`
  && {
    flex: 0 1 auto;
    border-color: var(--fw-divider);
    font: var(--fw-font-mono);
    text-align: start;
    overflow-wrap: anywhere;
  }
`;

export function ExampleSearches({ examples, onChoose }: ExampleSearchesProps): ReactElement {
  return (
    <>
      {examples.map((term) => (
        <Example key={term} size="small" dir="ltr" onPress={() => onChoose(term)}>
          {term}
        </Example>
      ))}
    </>
  );
}
