import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { narrow } from '../../../theme';
import { ContentLayout } from './ContentLayout';

export interface SidebarLayoutProps {
  sidebar: ReactNode;
  /** The sidebar's accessible name. */
  sidebarLabel: string;
  children: ReactNode;
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: var(--fw-size-filters) minmax(0, 1fr);
  min-block-size: 100%;

  > section {
    padding: var(--fw-space-16);
    border-inline-end: 1px solid var(--fw-divider);
    background: var(--fw-surface);
  }

  @media ${narrow} {
    grid-template: auto 1fr / minmax(0, 1fr);

    > section {
      border-inline-end: 0;
      border-block-end: 1px solid var(--fw-divider);
    }
  }
`;

/** Content beside a sidebar, which goes above it on a narrow screen. */
export function SidebarLayout(props: SidebarLayoutProps): ReactElement {
  return (
    <ContentLayout>
      <Columns>
        <section aria-label={props.sidebarLabel}>{props.sidebar}</section>
        <div>{props.children}</div>
      </Columns>
    </ContentLayout>
  );
}
