import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Loaded, type LoadedProps } from '../../../patterns';
import { Skeleton } from '../../../primitives';

const Padded = styled.div`
  padding: var(--fw-space-24);
`;

/** `Loaded` for content that brings its own padding, such as a whole page or a flush table. */
export function LoadedSection<T>(props: Omit<LoadedProps<T>, 'skeleton'>): ReactNode {
  const skeleton = (
    <Padded>
      <Skeleton />
    </Padded>
  );
  return <Loaded {...props} skeleton={skeleton} />;
}
