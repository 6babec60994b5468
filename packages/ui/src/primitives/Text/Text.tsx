import type { HTMLAttributes, ReactElement } from 'react';
import { styled } from 'styled-components';

export interface HeadingProps extends HTMLAttributes<HTMLHeadingElement> {
  level: 1 | 2 | 3 | 4;
  /** @default 'large' at level 1, 'medium' at level 2, else 'small' */
  size?: 'large' | 'medium' | 'small';
}

export interface TextProps extends HTMLAttributes<HTMLElement> {
  /** @default 'span' */
  as?: 'span' | 'p' | 'div';
  /** Inherited unless given. */
  size?: 'meta' | 'table' | 'control' | 'prose' | 'mono';
  tone?: 'muted' | 'danger';
}

const Title = styled.h2`
  margin: 0;
  font: var(--fw-font-control);
  font-weight: 600;
  overflow-wrap: anywhere;

  &[data-size='large'] {
    font: var(--fw-font-title);
    letter-spacing: -0.015em;
  }

  &[data-size='medium'] {
    font: var(--fw-font-heading);
    letter-spacing: -0.01em;
  }
`;

const Words = styled.span`
  margin: 0;
  ${['meta', 'table', 'control', 'prose', 'mono'].map(
    (size) => `&[data-size='${size}'] { font: var(--fw-font-${size}); }`,
  )}

  &[data-tone='muted'] {
    color: var(--fw-text-muted);
  }

  &[data-tone='danger'] {
    color: var(--fw-danger);
  }
`;

const SIZE_AT_LEVEL = { 1: 'large', 2: 'medium', 3: 'small', 4: 'small' } as const;

export function Heading({ level, size, ...props }: HeadingProps): ReactElement {
  return <Title {...props} as={`h${level}`} data-size={size ?? SIZE_AT_LEVEL[level]} />;
}

export function Text({ size, tone, ...props }: TextProps): ReactElement {
  return <Words {...props} data-size={size} data-tone={tone} />;
}
