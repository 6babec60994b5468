import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Spinner } from '../../../primitives';
import { appearsLate } from '../../../primitives/Skeleton/Skeleton';

export interface StartUpScreenProps {
  /** What went wrong. @default a spinner */
  children?: ReactNode;
}

const Screen = styled.main`
  display: grid;
  place-content: center;
  min-block-size: 100dvh;
  background: var(--fw-canvas);

  > div {
    ${appearsLate}
  }
`;

/** Fills the window while there is no shell to show. */
export function StartUpScreen({ children }: StartUpScreenProps): ReactElement {
  return (
    <Screen>
      <div>{children ?? <Spinner size="large" />}</div>
    </Screen>
  );
}
