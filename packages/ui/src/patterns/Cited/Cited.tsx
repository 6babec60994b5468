import {
  createContext,
  useContext,
  useEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';

const Anchor = createContext('');

const Root = styled.div`
  display: contents;

  mark[data-cited] {
    border-radius: 2px;
    background: var(--fw-highlight);
    color: var(--fw-text);

    &[data-cited='block'] {
      display: block;
      box-shadow: 0 0 0 var(--fw-space-4) var(--fw-highlight);
    }

    * {
      color: inherit;
    }

    @media print {
      background: none;
    }
  }
`;

export interface CitedPageProps {
  /** From `passageAnchor` or `factAnchor`. Any other marks nothing. */
  anchor?: string;
  children: ReactNode;
}

/** Marks what a citation points to in the Markdown and `Cited` parts inside it, and scrolls there. */
export function CitedPage({ anchor = '', children }: CitedPageProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const page = root.current;
    const mark = page?.querySelector('mark[data-cited]');
    if (!page || !mark) return;
    // Panels above it may still be loading, so it is kept in view until the user acts.
    const observer = new ResizeObserver(() => mark.scrollIntoView({ block: 'center' }));
    for (const child of page.querySelectorAll('section, article, mark[data-cited]'))
      observer.observe(child);
    mark.scrollIntoView({ block: 'center' });
    const stop = new AbortController();
    stop.signal.addEventListener('abort', () => observer.disconnect());
    for (const input of ['wheel', 'touchstart', 'pointerdown', 'keydown'])
      window.addEventListener(input, () => stop.abort(), { signal: stop.signal, passive: true });
    return () => stop.abort();
  }, [anchor]);
  return (
    <Anchor value={/^(?:passage|fact)-/.test(anchor) ? anchor : ''}>
      <Root ref={root}>{children}</Root>
    </Anchor>
  );
}

/** Empty unless the page was opened by a citation. */
export function useCitedAnchor(): string {
  return useContext(Anchor);
}

/** A part of a record that a citation may point to. */
export function Cited({ anchor, children }: { anchor: string; children: ReactNode }): ReactNode {
  return useCitedAnchor() === anchor ? <mark data-cited="block">{children}</mark> : children;
}
