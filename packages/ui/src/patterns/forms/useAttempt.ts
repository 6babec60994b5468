import { useState } from 'react';

export interface Attempt {
  readonly isPending: boolean;
  readonly problem: string | null;
  /** The work rejects with an error whose message is for the user. */
  readonly run: (work: () => Promise<unknown>) => void;
}

/** A change that is sent to the server, whose refusal is shown where it was asked for. */
export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ isPending: false, problem: null });
  return {
    ...state,
    run(work) {
      setState({ isPending: true, problem: null });
      work().then(
        () => setState({ isPending: false, problem: null }),
        (error: Error) => setState({ isPending: false, problem: error.message }),
      );
    },
  };
}
