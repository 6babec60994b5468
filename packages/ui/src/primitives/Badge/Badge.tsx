import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const FILLED_TONES = ['none', 'low', 'medium', 'high', 'critical'] as const;
const STATUS_TONES = ['success', 'warning', 'danger'] as const;

export interface BadgeProps {
  /** @default 'none' */
  tone?: (typeof FILLED_TONES)[number] | (typeof STATUS_TONES)[number] | 'accent';
  className?: string;
  children: ReactNode;
}

const toneRule = (tone: string, text: string, fill: string): string =>
  `&[data-tone='${tone}'] { color: var(--fw-${text}); background: var(--fw-${fill}); }`;

const Root = styled.span`
  position: relative;
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: var(--fw-space-4);
  padding-block: 2px;
  padding-inline: 6px;
  border-radius: var(--fw-radius);
  font: var(--fw-font-meta);
  font-weight: 500;
  font-variant-numeric: tabular-nums;
  inline-size: max-content;
  max-inline-size: 100%;
  overflow-wrap: anywhere;
  print-color-adjust: exact;
  ${FILLED_TONES.map((tone) => toneRule(tone, `${tone}-text`, `${tone}-fill`))}
  ${STATUS_TONES.map((tone) => toneRule(tone, tone, `${tone}-fill`))}
  ${toneRule('accent', 'accent', 'selected')}
`;

export function Badge({ tone = 'none', ...props }: BadgeProps): ReactElement {
  return <Root {...props} data-tone={tone} />;
}
