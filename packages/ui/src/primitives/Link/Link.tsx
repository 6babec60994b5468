import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { focusRing } from '../../theme/mixins';

export interface LinkProps extends Omit<Aria.LinkProps, 'className' | 'style' | 'children'> {
  /** `inline` is underlined, as a link inside a sentence must be. @default 'standalone' */
  variant?: 'standalone' | 'inline' | 'quiet';
  /** Opens in a new tab and tells the other site nothing. @default false */
  isExternal?: boolean;
  className?: string;
  children?: ReactNode;
}

const Anchor = styled(Aria.Link)`
  border-radius: 2px;
  color: var(--fw-accent);
  text-decoration: none;
  text-underline-offset: 2px;
  cursor: pointer;
  ${focusRing}

  &[data-variant='quiet'] {
    color: inherit;
  }

  &[data-variant='inline'],
  &[data-hovered] {
    text-decoration: underline;
  }

  &[data-disabled] {
    color: var(--fw-text-muted);
    cursor: default;
  }
`;

/** A real anchor. A plain click goes through the provider's `navigate`. */
export function Link({ variant, isExternal = false, ...props }: LinkProps): ReactElement {
  const external = isExternal && { target: '_blank', rel: 'noopener noreferrer' };
  return <Anchor {...props} {...external} data-variant={variant} />;
}
