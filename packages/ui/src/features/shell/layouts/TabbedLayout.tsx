import type { ReactElement, ReactNode, Ref } from 'react';
import { ContentLayout, type ContentLayoutProps } from './ContentLayout';

export interface TabbedLayoutProps extends Pick<ContentLayoutProps, 'onHeadingChange'> {
  tabBar: ReactNode;
  /** The selected tab's title, or null on a page that has no tab. */
  panelLabel: string | null;
  /** The element that scrolls. */
  scrollRef?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** A tab bar that stays in place over scrolling content. */
export function TabbedLayout(props: TabbedLayoutProps): ReactElement {
  const { tabBar, panelLabel, scrollRef, onHeadingChange, children } = props;
  const panel = panelLabel !== null && { role: 'tabpanel', 'aria-label': panelLabel };
  return (
    <>
      {tabBar}
      <ContentLayout ref={scrollRef} onHeadingChange={onHeadingChange} {...panel}>
        {children}
      </ContentLayout>
    </>
  );
}
