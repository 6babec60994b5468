import { useContext, type Context } from 'react';

/** The value of a context that the route table always provides. */
export function useRequired<T>(context: Context<T | null>): T {
  const value = useContext(context);
  if (value === null) throw new Error('This hook is used outside the route that provides it.');
  return value;
}
