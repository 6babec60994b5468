import { defaultLayout, fittedSize, newWidget, placeWidget } from '@farwatch/domain';
import type { Ability, Widget, WidgetKind, WidgetSize } from '@farwatch/domain';
import { useState } from 'react';
import { dashboardStrings, useStrings, type StringKey } from '../../../i18n';
import { useWidgetTitle } from '../useWidgetTitle';

export interface LayoutEdits {
  /** What the last edit did, for a screen reader. */
  readonly said: string;
  /** The widget that the last edit put somewhere, and that should come into view. */
  readonly placed: { readonly id: string } | null;
  /** Present while the last edit is a removal. */
  readonly undo: (() => void) | null;
  /** Takes the offer to undo away. */
  forget(): void;
  add(kind: WidgetKind): void;
  replace(widget: Widget): void;
  move(widget: Widget, place: number): void;
  resize(widget: Widget, size: WidgetSize): void;
  remove(widget: Widget): void;
  reset(): void;
}

type Outcome = Pick<LayoutEdits, 'said' | 'placed'> & { removed?: [Widget, number] };

export function useLayoutEdits(
  widgets: readonly Widget[],
  ability: Ability,
  onChange: (widgets: readonly Widget[]) => void,
): LayoutEdits {
  const t = useStrings(dashboardStrings);
  const titleOf = useWidgetTitle();
  const [outcome, setOutcome] = useState<Outcome>({ said: '', placed: null });
  const placeOf = ({ id }: Widget): number => widgets.findIndex((one) => one.id === id);
  const put = (widget: Widget, at: number, saying: StringKey<'dashboard'>): void => {
    const next = placeWidget(widgets, widget, at);
    const [place, total] = [next.indexOf(widget) + 1, next.length];
    const { id, width, height } = widget;
    setOutcome({
      said: t(saying, { title: titleOf(widget), place, total, width, height }),
      placed: { id },
    });
    onChange(next);
  };
  const { removed, ...told } = outcome;
  return {
    ...told,
    undo: removed ? () => put(...removed, 'said.restored') : null,
    forget: () => setOutcome({ said: '', placed: null }),
    add: (kind) => put(newWidget({ kind }, widgets), widgets.length, 'said.added'),
    replace: (widget) => put(widget, placeOf(widget), 'said.changed'),
    move: (widget, place) => put(widget, place, 'said.moved'),
    resize: (widget, size) =>
      put({ ...widget, ...fittedSize(size) }, placeOf(widget), 'said.resized'),
    remove(widget) {
      const said = t('said.removed', { title: titleOf(widget) });
      setOutcome({ said, placed: null, removed: [widget, placeOf(widget)] });
      onChange(widgets.filter(({ id }) => id !== widget.id));
    },
    reset() {
      setOutcome({ said: t('said.reset'), placed: null });
      onChange(defaultLayout(ability));
    },
  };
}
