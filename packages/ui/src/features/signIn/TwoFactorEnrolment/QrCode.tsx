import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { encode } from 'uqr';

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

// Dark on light in every theme: many scanners cannot read the reverse.
const Picture = styled.svg`
  && {
    inline-size: 212px;
    block-size: 212px;
  }

  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: white;
  fill: black;
  forced-color-adjust: none;
`;

export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <Picture
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <path d={squares.join('')} />
    </Picture>
  );
}
