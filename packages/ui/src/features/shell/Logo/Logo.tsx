import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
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
      <g fill="none" stroke="var(--fw-on-accent)" strokeWidth="2.4" strokeLinecap="round">
        <path d="M9 15a8 8 0 0 1 8 8M9 8a15 15 0 0 1 15 15" />
        <circle cx="9.5" cy="22.5" r="1.1" />
      </g>
    </svg>
  );
}

export function Logo({ name, imageUrl }: LogoProps): ReactElement {
  const t = useStrings('shell');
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
