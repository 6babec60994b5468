import { useState } from 'react';

export interface Attempt<Problem = string> {
  readonly isPending: boolean;
  readonly problem: Problem | null;
  /** The work rejects with an error whose message is for the user. */
  readonly run: (work: () => Promise<unknown>) => void;
  /** Shows a problem that was found before anything was sent. */
  readonly refuse: (problem: Problem) => void;
}

/** A change that is sent to the server, whose refusal is shown where it was asked for. */
export function useAttemptWith<Problem>(problemOf: (error: Error) => Problem): Attempt<Problem> {
  const [isPending, setPending] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  return {
    isPending,
    problem,
    refuse: setProblem,
    run(work) {
      setProblem(null);
      setPending(true);
      work().then(
        () => setPending(false),
        (error: Error) => {
          setProblem(problemOf(error));
          setPending(false);
        },
      );
    },
  };
}

export function useAttempt(): Attempt {
  return useAttemptWith(({ message }) => message);
}
