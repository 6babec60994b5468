import { useCallback, useEffect, useState } from 'react';

/** A flag that lowers itself some time after it was last raised. */
export function useTimedFlag(milliseconds: number): [isRaised: boolean, raise: () => void] {
  const [raises, setRaises] = useState(0);
  useEffect(() => {
    if (raises === 0) return;
    const timer = setTimeout(() => setRaises(0), milliseconds);
    return () => clearTimeout(timer);
  }, [raises, milliseconds]);
  return [raises > 0, useCallback(() => setRaises((count) => count + 1), [])];
}
