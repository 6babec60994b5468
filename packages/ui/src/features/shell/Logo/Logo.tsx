import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { shellStrings, useStrings } from '../../../i18n';
import { ellipsis } from '../../../theme';

export interface LogoProps {
  /** @default 'Farwatch' */
  name?: string;
  /** The vendor's own mark. Farwatch's is shown without it, or if it fails to load. */
  imageUrl?: string | null;
}

const Root = styled.span`
  display: flex;
  align-items: center;
  gap: 10px;
  min-inline-size: 0;
  font: var(--fw-font-prose);
  font-weight: 650;
  letter-spacing: -0.02em;
  max-inline-size: 100%;

  svg,
  img {
    flex: none;
    inline-size: 28px;
    block-size: 28px;
    object-fit: contain;
  }

  span {
    ${ellipsis}
  }
`;

function Mark(): ReactElement {
  return (
    <svg viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="7" fill="var(--fw-accent)" />
      <g fill="var(--fw-on-accent)">
        <path d="M5.5 16c3-4.7 6.5-7 10.5-7s7.5 2.3 10.5 7c-3 4.7-6.5 7-10.5 7s-7.5-2.3-10.5-7Z" />
        <circle cx="16" cy="16" r="4.5" fill="var(--fw-accent)" />
        <circle cx="17.6" cy="14.4" r="1.5" />
      </g>
    </svg>
  );
}

export function Logo({ name, imageUrl }: LogoProps): ReactElement {
  const t = useStrings(shellStrings);
  const [failedUrl, setFailedUrl] = useState<string | null>(null);
  return (
    <Root>
      {imageUrl && imageUrl !== failedUrl ? (
        <img src={imageUrl} alt="" onError={() => setFailedUrl(imageUrl)} />
      ) : (
        <Mark />
      )}
      <span data-logo-name>{name ?? t('product')}</span>
    </Root>
  );
}
