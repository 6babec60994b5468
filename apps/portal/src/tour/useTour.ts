import { tourMachine, type TourEvent, type TourState } from '@farwatch/domain';
import { useMachine } from '@xstate/react';
import { useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

export interface Tour {
  readonly state: TourState;
  readonly send: (event: TourEvent) => void;
  readonly start: () => void;
  readonly close: () => void;
  /** The tour adds one entry to the history, however many pages it shows. */
  readonly visit: (address: string) => void;
}

export function useTour(): Tour {
  const location = useLocation();
  const navigate = useNavigate();
  const here = location.pathname + location.search + location.hash;
  // A pasted list or a question is in the history entry, and not in the address.
  const origin = useRef(location);
  const hasLeft = (): boolean => location.key !== origin.current.key;
  const [{ context }, send] = useMachine(
    tourMachine.provide({
      actions: {
        returnToStart({ context: { startingPoint } }) {
          if (hasLeft())
            void navigate(startingPoint, { state: origin.current.state, replace: true });
        },
      },
    }),
  );
  return {
    state: context,
    send,
    start() {
      origin.current = location;
      send({ type: 'setStartingPoint', startingPoint: here });
      send({ type: 'setStarted', isTourStarted: true });
    },
    close: () => send({ type: 'setStarted', isTourStarted: false }),
    visit: (address) => void navigate(address, { replace: hasLeft() }),
  };
}
