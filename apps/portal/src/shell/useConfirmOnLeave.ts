import { confirmOnLeaveMachine, type EditedObject } from '@farwatch/domain';
import { ConfirmToast, shellStrings, useStrings } from '@farwatch/ui';
import { useActorRef, useSelector } from '@xstate/react';
import { createElement, useCallback, useEffect, useRef, type ReactElement } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';

export interface ConfirmOnLeave {
  /** Holds at once, so `setUpdated(false)` may be followed by a navigation. Keeps its identity. */
  readonly setUpdated: (isUpdated: boolean) => void;
  /** For a way out that is no navigation, such as closing a dialog. */
  readonly guard: (leave: () => void) => void;
  /** The question, while it is being asked. Render it beside the form. */
  readonly prompt: ReactElement | null;
}

interface Way {
  readonly leave: () => void;
  readonly stay?: () => void;
}

/** Asks before unsaved changes are left behind. The router allows one of these on a page at a time. */
export function useConfirmOnLeave({ type, id }: EditedObject): ConfirmOnLeave {
  const t = useStrings(shellStrings);
  const way = useRef<Way>(null);
  const actor = useActorRef(
    confirmOnLeaveMachine.provide({
      actions: { leave: () => way.current?.leave(), stay: () => way.current?.stay?.() },
    }),
  );
  const isAsking = useSelector(actor, (state) => state.matches('asking'));
  const isUnsaved = (): boolean => actor.getSnapshot().hasTag('unsaved');
  const ask = useCallback(
    (chosen: Way) => {
      way.current = chosen;
      actor.send({ type: 'leave' });
    },
    [actor],
  );

  useEffect(() => {
    actor.send({ type: 'register', object: { type, id } });
    return () => {
      if (actor.getSnapshot().status === 'active') actor.send({ type: 'unregister' });
    };
  }, [actor, type, id]);

  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      isUnsaved() && currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    if (blocker.state === 'blocked') ask({ leave: blocker.proceed, stay: blocker.reset });
  }, [blocker, ask]);
  useBeforeUnload((event) => {
    if (isUnsaved()) event.preventDefault();
  });

  return {
    setUpdated: useCallback((isUpdated) => actor.send({ type: 'mark', isUpdated }), [actor]),
    guard: (leave) => ask({ leave }),
    prompt: isAsking
      ? createElement(ConfirmToast, {
          message: t('unsavedChanges'),
          onCancel: () => actor.send({ type: 'cancel' }),
          onConfirm: () => actor.send({ type: 'confirm' }),
        })
      : null,
  };
}
