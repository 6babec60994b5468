import { styled } from 'styled-components';
import { forcedColours, reducedMotion } from './adaptations';
import { tokens, type BrandTokens } from './tokens';

function declarations(scheme: 'light' | 'dark', brand: BrandTokens = {}): string {
  const values = { ...tokens.shared, ...tokens[scheme], ...brand.shared, ...brand[scheme] };
  const variables = Object.entries(values).map(([name, value]) => `--fw-${name}: ${value};`);
  return `color-scheme: ${scheme}; ${variables.join(' ')}`;
}

/** Holds the tokens. The system's preference is followed in CSS, so a server needn't know it. */
export const ThemeRoot = styled.div<{ $brand?: BrandTokens }>`
  ${({ $brand }) => declarations('light', $brand)}
  color: var(--fw-text);
  font: var(--fw-font-control);
  overflow-wrap: break-word;
  -webkit-font-smoothing: antialiased;

  @media screen {
    &[data-theme='dark'] {
      ${({ $brand }) => declarations('dark', $brand)}
    }
  }

  @media screen and (prefers-color-scheme: dark) {
    &[data-theme='system'] {
      ${({ $brand }) => declarations('dark', $brand)}
    }
  }

  :where(&) * {
    box-sizing: border-box;
  }

  :where(&) :where(.lucide) {
    flex: none;
    inline-size: 16px;
    block-size: 16px;
  }

  ${forcedColours}
  ${reducedMotion}

  @media (prefers-reduced-motion: no-preference) {
    &.fw-theme-transition * {
      transition:
        background-color 1s cubic-bezier(0, 1, 0.3, 1),
        border-color 1s cubic-bezier(0, 1, 0.3, 1);
    }
  }
`;
