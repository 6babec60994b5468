import { Component, Suspense, type ReactNode, type SuspenseProps } from 'react';
import { Crash } from './Crash';

/** Suspense for a part whose code may fail to arrive. The page, and any form in it, stays. */
export class LazyPart extends Component<SuspenseProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <Crash /> : <Suspense {...this.props} />;
  }
}
