import {
  useRef,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLocale } from 'react-aria-components';
import { styled } from 'styled-components';
import { focusRing } from '../../../theme';

/** A distance, with `inline` growing towards the end of the line in either writing direction. */
export interface Reach {
  readonly inline: number;
  readonly block: number;
}

export interface Drag {
  /** Where the pointer is in the window. */
  move(pointer: { x: number; y: number }, reach: Reach): void;
  end(isDropped: boolean): void;
}

export interface DragHandleProps {
  label: string;
  'aria-describedby': string;
  className?: string;
  onDragStart: (pointer: { x: number; y: number }) => Drag;
  /** An arrow key was pressed: one of the two is 1 or -1. */
  onStep: (step: Reach) => void;
  children: ReactNode;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const Handle = styled.button`
  display: grid;
  flex: none;
  place-content: center;
  inline-size: 24px;
  block-size: 24px;
  padding: 0;
  border: 0;
  border-radius: var(--fw-radius);
  background: var(--fw-selected);
  color: var(--fw-accent);
  touch-action: none;
  user-select: none;
  ${focusRing}
`;

/** Dragged with a pointer, or stepped with the arrow keys. Escape gives a drag up. */
export function DragHandle({
  label,
  onDragStart,
  onStep,
  ...props
}: DragHandleProps): ReactElement {
  const sign = useLocale().direction === 'rtl' ? -1 : 1;
  const active = useRef<{ drag: Drag; x: number; y: number } | null>(null);
  const start = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || active.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus();
    const pointer = { x: event.clientX, y: event.clientY };
    active.current = { ...pointer, drag: onDragStart(pointer) };
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const from = active.current;
    from?.drag.move({ x, y }, { inline: sign * (x - from.x), block: y - from.y });
  };
  const end = (isDropped: boolean): void => {
    active.current?.drag.end(isDropped);
    active.current = null;
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') end(false);
    const step = STEPS[event.key];
    if (!step || active.current || event.altKey || event.metaKey) return;
    event.preventDefault();
    onStep({ inline: sign * step[0], block: step[1] });
  };
  return (
    <Handle
      {...props}
      type="button"
      aria-label={label}
      onPointerDown={start}
      onPointerMove={move}
      onPointerUp={() => end(true)}
      onPointerCancel={() => end(false)}
      onKeyDown={press}
    />
  );
}
