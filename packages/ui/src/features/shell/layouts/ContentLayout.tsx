import type { ComponentProps, ReactElement } from 'react';
import { styled } from 'styled-components';
import { insetFocusRing } from '../../../theme';

const Scroller = styled.div`
  position: relative;
  flex: 1;
  min-block-size: 0;
  min-inline-size: 0;
  overflow: auto;
  ${insetFocusRing}

  @media print {
    overflow: visible;
  }
`;

/** Content alone. It is the element that scrolls, and where the skip link leads. */
export function ContentLayout(props: ComponentProps<'div'>): ReactElement {
  return <Scroller data-page tabIndex={0} {...props} />;
}
