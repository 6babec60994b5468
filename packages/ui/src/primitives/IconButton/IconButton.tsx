import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button, type ButtonProps } from '../Button/Button';
import { Tooltip } from '../Tooltip/Tooltip';

export interface IconButtonProps extends ButtonProps {
  /** The accessible name, also shown as a tooltip. */
  label: string;
}

const Square = styled(Button)`
  inline-size: var(--fw-size-control);
  padding-inline: 0;

  &[data-variant='quiet'] {
    color: var(--fw-text-muted);
  }

  &[data-size='small'] {
    inline-size: 24px;
    padding-inline: 0;
  }
`;

/** A quiet button whose child is an icon. */
export function IconButton({ label, variant = 'quiet', ...props }: IconButtonProps): ReactElement {
  return (
    <Tooltip text={label}>
      <Square {...props} variant={variant} aria-label={label} />
    </Tooltip>
  );
}
