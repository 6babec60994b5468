import type { ReactElement, ReactNode, RefAttributes } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { Spinner } from '../Spinner/Spinner';
import { buttonLook } from './Button.styles';
import { useAnnouncementCleanUp } from './useAnnouncementCleanUp';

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

export function Button({ variant, size, children, ...props }: ButtonProps): ReactElement {
  useAnnouncementCleanUp(props.isPending);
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
