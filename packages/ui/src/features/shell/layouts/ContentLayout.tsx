import {
  useEffect,
  useImperativeHandle,
  useRef,
  type ComponentProps,
  type ReactElement,
} from 'react';
import { styled } from 'styled-components';
import { insetFocusRing } from '../../../theme';
import { watchHeading } from '../pageHeading';

export interface ContentLayoutProps extends ComponentProps<'div'> {
  /**
   * Given the text of the page's `h1`, or its `data-title` where pages share a heading, to title
   * the window with. Keep its identity stable.
   */
  onHeadingChange?: (text: string | null) => void;
}

const Scroller = styled.div`
  position: relative;
  flex: 1;
  min-block-size: 0;
  min-inline-size: 0;
  overflow: auto;
  ${insetFocusRing}

  h1:focus {
    outline: none;
  }

  @media print {
    overflow: visible;
  }
`;

/** Content alone. It is the element that scrolls, and where the skip link leads. */
export function ContentLayout({
  onHeadingChange,
  ref,
  ...props
}: ContentLayoutProps): ReactElement {
  const page = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => page.current as HTMLDivElement, []);
  useEffect(() => {
    if (!page.current || !onHeadingChange) return;
    return watchHeading(page.current, (heading) =>
      onHeadingChange(heading?.dataset.title ?? heading?.textContent ?? null),
    );
  }, [onHeadingChange]);
  return <Scroller data-page tabIndex={0} ref={page} {...props} />;
}
