import type { Loadable } from '@farwatch/domain';
import type { ReactNode } from 'react';
import { Skeleton } from '../../primitives';
import { ErrorState } from '../ErrorState/ErrorState';

export interface LoadedProps<T> {
  value: Loadable<T>;
  /** A placeholder in the content's shape. @default three lines */
  skeleton?: ReactNode;
  children: (data: T) => ReactNode;
}

/** Shows a skeleton, an error with Retry, or the content. */
export function Loaded<T>({ value, skeleton = <Skeleton />, children }: LoadedProps<T>): ReactNode {
  switch (value.status) {
    case 'loading':
      return skeleton;
    case 'error':
      return <ErrorState message={value.message} onRetry={value.retry} />;
    case 'ready':
      return children(value.data);
  }
}
