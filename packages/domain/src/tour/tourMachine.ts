import { assign, setup } from 'xstate';
import { paths } from '../navigation';

export interface TourState {
  readonly isTourStarted: boolean;
  /** Among the user's own steps. Closing keeps it, so that the tour resumes there. */
  readonly stepIndex: number;
  readonly startingPoint: string;
}

export type TourEvent =
  | { type: 'setStarted'; isTourStarted: boolean }
  | { type: 'setStepIndex'; stepIndex: number }
  | { type: 'incrementStep' }
  | { type: 'setStartingPoint'; startingPoint: string }
  | { type: 'finish' };

/** The host provides `returnToStart`. Skipping is finishing early. */
export const tourMachine = setup({
  types: {} as { context: TourState; events: TourEvent },
  actions: { returnToStart: () => {} },
}).createMachine({
  id: 'tour',
  context: { isTourStarted: false, stepIndex: 0, startingPoint: paths.dashboard },
  initial: 'closed',
  on: {
    setStarted: [
      { guard: ({ event }) => event.isTourStarted, target: '.started' },
      { target: '.closed' },
    ],
    setStepIndex: { actions: assign({ stepIndex: ({ event }) => Math.max(0, event.stepIndex) }) },
    setStartingPoint: { actions: assign({ startingPoint: ({ event }) => event.startingPoint }) },
  },
  states: {
    closed: { entry: assign({ isTourStarted: false }) },
    started: {
      entry: assign({ isTourStarted: true }),
      on: {
        incrementStep: { actions: assign({ stepIndex: ({ context }) => context.stepIndex + 1 }) },
        finish: { target: 'closed', actions: [assign({ stepIndex: 0 }), 'returnToStart'] },
      },
    },
  },
});
