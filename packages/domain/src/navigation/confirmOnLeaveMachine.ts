import { assign, setup } from 'xstate';

/** What a form edits: a `user` or an `organisation`, for example. */
export interface EditedObject {
  readonly type: string;
  readonly id: string;
}

export type ConfirmOnLeaveEvent =
  | { type: 'register'; object: EditedObject }
  | { type: 'mark'; isUpdated: boolean }
  | { type: 'leave' }
  | { type: 'cancel' }
  | { type: 'confirm' }
  | { type: 'unregister' };

/** The host provides `leave` and `stay`. */
export const confirmOnLeaveMachine = setup({
  types: {} as { context: { object: EditedObject | null }; events: ConfirmOnLeaveEvent },
  actions: { leave: () => {}, stay: () => {} },
}).createMachine({
  id: 'confirmOnLeave',
  context: { object: null },
  initial: 'unregistered',
  on: {
    register: { target: '.unchanged', actions: assign({ object: ({ event }) => event.object }) },
    unregister: { target: '.unregistered', actions: assign({ object: null }) },
  },
  states: {
    unregistered: { on: { leave: { actions: 'leave' } } },
    unchanged: {
      on: {
        mark: { guard: ({ event }) => event.isUpdated, target: 'updated' },
        leave: { actions: 'leave' },
      },
    },
    updated: {
      tags: 'unsaved',
      on: {
        mark: { guard: ({ event }) => !event.isUpdated, target: 'unchanged' },
        leave: 'asking',
      },
    },
    asking: {
      tags: 'unsaved',
      on: {
        mark: { guard: ({ event }) => !event.isUpdated, target: 'unchanged', actions: 'stay' },
        cancel: { target: 'updated', actions: 'stay' },
        confirm: { target: 'unchanged', actions: 'leave' },
      },
    },
  },
});
