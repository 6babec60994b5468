import { useEffect, type ReactElement, type ReactNode, type RefAttributes } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { Spinner } from '../Spinner/Spinner';
import { buttonLook } from './Button.styles';

export interface ButtonLook {
  /** @default 'secondary' */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  /** @default 'medium' */
  size?: 'small' | 'medium';
  className?: string;
  children?: ReactNode;
}

export type ButtonProps = ButtonLook &
  Omit<Aria.ButtonProps, keyof ButtonLook | 'style'> &
  RefAttributes<HTMLButtonElement>;
export type ButtonLinkProps = ButtonLook & Omit<Aria.LinkProps, keyof ButtonLook | 'style'>;

const StyledButton = styled(Aria.Button)`
  ${buttonLook}
`;
const StyledLink = styled(Aria.Link)`
  ${buttonLook}
`;

/** How long React Aria holds back a page's first announcement. */
const FIRST_ANNOUNCEMENT_DELAY_MS = 100;

/** React Aria announces a pending button by its id, and keeps that for seconds after it is gone. */
function dropOrphanedAnnouncements(): void {
  for (const node of document.querySelectorAll('[data-live-announcer] [aria-labelledby]')) {
    if (!document.getElementById(node.getAttribute('aria-labelledby') ?? '')) node.remove();
  }
}

export function Button({ variant, size, children, ...props }: ButtonProps): ReactElement {
  const canBePending = props.isPending !== undefined;
  useEffect(() => {
    if (!canBePending) return;
    return () => {
      dropOrphanedAnnouncements();
      setTimeout(dropOrphanedAnnouncements, FIRST_ANNOUNCEMENT_DELAY_MS);
    };
  }, [canBePending]);
  return (
    <StyledButton {...props} data-variant={variant} data-size={size}>
      {props.isPending && <Spinner />}
      {children}
    </StyledButton>
  );
}

/** An anchor that looks like a button. */
export function ButtonLink({ variant, size, ...props }: ButtonLinkProps): ReactElement {
  return <StyledLink {...props} data-variant={variant} data-size={size} />;
}
