import type { ReactElement } from 'react';
import { css, keyframes, styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';

export interface SkeletonProps {
  /** @default 3 */
  lines?: number;
  /** Each line's height in pixels. @default 12 */
  height?: number;
  /** A CSS length. @default '100%' */
  width?: string;
  className?: string;
}

const hidden = keyframes`
  from, to { opacity: 0; }
`;

/** A quick answer arrives before this shows, so that nothing flashes. */
export const appearsLate = css`
  animation: ${hidden} 150ms;
`;

const Lines = styled.div`
  ${appearsLate}
  display: grid;
  gap: var(--fw-space-8);
`;
const Line = styled.div`
  border-radius: var(--fw-radius);
  background: var(--fw-none-fill);

  & + &:last-child {
    inline-size: 60%;
  }
`;

export function Skeleton({
  lines = 3,
  height = 12,
  width,
  className,
}: SkeletonProps): ReactElement {
  const t = useStrings(coreStrings);
  return (
    <Lines
      role="progressbar"
      aria-label={t('loading')}
      className={className}
      style={{ inlineSize: width }}
    >
      {Array.from({ length: lines }, (_, index) => (
        <Line key={index} style={{ blockSize: height }} />
      ))}
    </Lines>
  );
}
