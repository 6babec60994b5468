import { Check, Copy, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { coreStrings, useStrings } from '../../i18n';
import { Button, type ButtonProps } from '../Button/Button';
import { IconButton } from '../IconButton/IconButton';
import { useCopy, type CopyOutcome } from './useCopy';

export interface CopyButtonProps extends Pick<ButtonProps, 'variant' | 'size'> {
  /** A function is called on the press, for text that is costly to make. */
  text: string | (() => string);
  label: string;
  /** Shows the label beside the icon. @default false */
  isLabelShown?: boolean;
}

export const COPY_ICONS = { idle: <Copy />, copied: <Check />, failed: <TriangleAlert /> };

export function CopyAnnouncement({ outcome }: { outcome: CopyOutcome }): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <VisuallyHidden elementType="span" aria-live="polite">
      {outcome !== 'idle' && t(outcome === 'copied' ? 'copied' : 'copyFailed')}
    </VisuallyHidden>
  );
}

export function CopyButton({ text, label, isLabelShown, ...look }: CopyButtonProps): ReactElement {
  const { outcome, copy } = useCopy();
  const onPress = (): void => void copy(typeof text === 'string' ? text : text());
  return (
    <>
      {isLabelShown ? (
        <Button {...look} onPress={onPress}>
          {COPY_ICONS[outcome]}
          {label}
        </Button>
      ) : (
        <IconButton {...look} label={label} onPress={onPress}>
          {COPY_ICONS[outcome]}
        </IconButton>
      )}
      <CopyAnnouncement outcome={outcome} />
    </>
  );
}
