import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';

export interface ActorImageProps {
  /** Decides the placeholder's pattern. */
  tag: string;
  url: string | null;
  /** In pixels. @default 44 */
  size?: number;
}

const Frame = styled.span`
  display: grid;
  flex: none;
  overflow: hidden;
  border-radius: var(--fw-radius);
  background: var(--fw-selected);
  print-color-adjust: exact;

  > * {
    inline-size: 100%;
    block-size: 100%;
    min-block-size: 0;
    object-fit: cover;
    fill: var(--fw-accent);
  }
`;

/** A mirrored five-by-five emblem, always the same for one tag. */
function emblemOf(tag: string): string {
  let hash = 0x811c9dc5;
  for (const letter of tag) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  const cell = (column: number, row: number): string => `M${column} ${row}h1v1h-1z`;
  // The middle cell is always filled, so that no emblem is blank.
  return Array.from({ length: 15 }, (_, bit) => {
    const [column, row] = [bit % 3, Math.floor(bit / 3)];
    return (hash >>> (bit + 8)) & 1 || bit === 8 ? cell(column, row) + cell(4 - column, row) : '';
  }).join('');
}

/** Decorative: the actor's name stands beside it. */
export function ActorImage({ tag, url, size = 44 }: ActorImageProps): ReactElement {
  const [failedUrl, setFailedUrl] = useState<string | null>(null);
  return (
    <Frame style={{ inlineSize: size, blockSize: size }}>
      {url && url !== failedUrl ? (
        <img src={url} alt="" loading="lazy" onError={() => setFailedUrl(url)} />
      ) : (
        <svg viewBox="-2 -2 9 9" aria-hidden>
          <path d={emblemOf(tag)} />
        </svg>
      )}
    </Frame>
  );
}
