import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { CopyButton } from '../../../primitives';

export interface SnippetProps {
  text: string;
  copyLabel: string;
}

const Box = styled.div`
  display: flex;
  align-items: flex-start;
  gap: var(--fw-space-8);
  padding: var(--fw-space-4);
  padding-inline-start: var(--fw-space-12);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-canvas);

  code {
    flex: 1;
    align-self: center;
    min-inline-size: 0;
    font: var(--fw-font-mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;

/** Text that is to be pasted into another tool. */
export function Snippet({ text, copyLabel }: SnippetProps): ReactElement {
  return (
    <Box>
      <code dir="ltr">{text}</code>
      <CopyButton text={text} label={copyLabel} size="small" />
    </Box>
  );
}
