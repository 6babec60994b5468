import { useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { shellStrings, useStrings } from '../../../i18n';
import { narrow, overlaySurface } from '../../../theme';
import { usePageFocus } from '../pageHeading';

export interface AppShellProps {
  header: ReactNode;
  navigation: ReactNode;
  /** Notices that stand above every page. */
  banner?: ReactNode;
  /** When it changes, focus moves to the new page's heading. */
  pageKey?: string;
  /** A `TabbedLayout` or `ContentLayout`. */
  children: ReactNode;
}

const Frame = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  block-size: 100dvh;
  background: var(--fw-canvas);

  @media print {
    display: block;
    block-size: auto;
    background: none;

    > header,
    > div > nav {
      display: none;
    }
  }
`;
const Body = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);

  @media ${narrow} {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  @media print {
    display: block;
  }
`;
const Main = styled.main`
  display: flex;
  flex-direction: column;

  @media print {
    display: block;
  }
`;
const SkipLink = styled.a`
  ${overlaySurface}
  position: fixed;
  inset-block-start: var(--fw-space-4);
  inset-inline-start: var(--fw-space-8);
  z-index: 60;
  padding-block: var(--fw-space-8);
  padding-inline: var(--fw-space-16);
  outline: 2px solid var(--fw-accent);

  &:not(:focus) {
    clip-path: inset(50%);
  }
`;

/** The frame of every signed-in page. It fills the window, and its layout scrolls. */
export function AppShell({
  header,
  navigation,
  banner,
  pageKey,
  children,
}: AppShellProps): ReactElement {
  const t = useStrings(shellStrings);
  const main = useRef<HTMLElement>(null);
  usePageFocus(main, pageKey);
  const skip = (event: MouseEvent): void => {
    event.preventDefault();
    main.current?.querySelector<HTMLElement>('[data-page]')?.focus();
  };
  return (
    <Frame>
      <SkipLink href="#content" onClick={skip}>
        {t('skipToContent')}
      </SkipLink>
      {header}
      <Body>
        {navigation}
        <Main id="content" ref={main}>
          {banner}
          {children}
        </Main>
      </Body>
    </Frame>
  );
}
