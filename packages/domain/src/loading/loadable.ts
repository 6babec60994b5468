/** Data on its way from the server, as a widget sees it. */
export type Loadable<T> =
  | { readonly status: 'loading' }
  | {
      readonly status: 'error';
      /** A sentence for the user. Widgets have a general one for when it is absent. */
      readonly message?: string;
      readonly retry?: () => void;
    }
  | {
      readonly status: 'ready';
      readonly data: T;
      /** Newer data is being fetched, and `data` stays on screen meanwhile. */
      readonly isRefreshing?: boolean;
    };

export function mapLoadable<T, U>(loadable: Loadable<T>, map: (data: T) => U): Loadable<U> {
  return loadable.status === 'ready' ? { ...loadable, data: map(loadable.data) } : loadable;
}
