import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card, Heading, Link, Text } from '../../primitives';
import { narrow } from '../../theme';
import { Controls } from '../../patterns/forms/formLayout';
import { PanelStack } from '../lists/panelParts';

const Page = styled(PanelStack)`
  max-inline-size: 1280px;
  margin-inline: auto;
  padding: var(--fw-space-24);

  @media ${narrow} {
    padding: var(--fw-space-16) var(--fw-space-12);
  }
`;
const Head = styled(Controls)`
  align-items: end;
  justify-content: space-between;
`;
const Titles = styled.div`
  display: grid;
  justify-items: start;
  gap: var(--fw-space-4);
  overflow-wrap: anywhere;
`;
const Back = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: var(--fw-space-4);
  font: var(--fw-font-table);

  &:dir(rtl) svg {
    scale: -1 1;
  }
`;

/** A table that the page's own title names. */
export const TableCard = styled(Card)`
  padding: 0;

  :where(th, td):first-child {
    padding-inline-start: var(--fw-space-16);
  }
`;

/** A second line in a table's cell. */
export const Under = styled.div`
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
`;

/** A cell's long text, which wraps instead of widening the table. */
export const Wrapped = styled.div`
  min-inline-size: 11rem;
  max-inline-size: 34rem;
  overflow-wrap: anywhere;
`;

export const Unbroken = styled.div`
  white-space: nowrap;
`;

/** Buttons at the end of a table's row. */
export const RowButtons = styled.div`
  display: flex;
  justify-content: flex-end;
  gap: var(--fw-space-4);
`;

interface SectionPageProps {
  title: string;
  /** Stands beside the title. */
  badge?: ReactNode;
  intro?: string;
  back?: { href: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function SectionPage(props: SectionPageProps): ReactElement {
  const { title, badge, intro, back, actions, children } = props;
  return (
    <Page>
      <Head>
        <Titles>
          {back && (
            <Back href={back.href}>
              <ArrowLeft />
              {back.label}
            </Back>
          )}
          <Controls>
            <Heading level={1}>{title}</Heading>
            {badge}
          </Controls>
          {intro && (
            <Text as="p" tone="muted">
              {intro}
            </Text>
          )}
        </Titles>
        {actions && <Controls>{actions}</Controls>}
      </Head>
      {children}
    </Page>
  );
}
