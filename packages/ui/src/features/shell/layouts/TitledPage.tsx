import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';
import { styled } from 'styled-components';
import { Controls } from '../../../patterns/forms/formLayout';
import { Heading, Link, Text } from '../../../primitives';
import { PanelStack } from '../../lists/panelParts';
import { Page } from './Page';

interface TitledPageProps {
  title: string;
  /** Stands beside the title. */
  badge?: ReactNode;
  intro?: ReactNode;
  back?: { readonly href: string; readonly label: string };
  actions?: ReactNode;
  /** @default 'wide' */
  width?: 'wide' | 'medium' | 'narrow';
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

const Column = styled(Page)`
  &[data-width='medium'] {
    max-inline-size: 960px;
  }

  &[data-width='narrow'] {
    max-inline-size: 800px;
  }
`;
const Head = styled(Controls)`
  align-items: end;
  justify-content: space-between;
  gap: var(--fw-space-12);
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

/** A page without tabs, under its heading, the way back and its buttons. */
export function TitledPage(props: TitledPageProps): ReactElement {
  const { title, badge, intro, back, actions, width, ref, children } = props;
  return (
    <Column ref={ref} data-width={width}>
      <Head>
        <Titles>
          {back && (
            <Back href={back.href}>
              <ArrowLeft />
              {back.label}
            </Back>
          )}
          <Controls>
            <Heading level={1} dir="auto">
              {title}
            </Heading>
            {badge}
          </Controls>
          {intro && (
            <Text as="div" tone="muted">
              {intro}
            </Text>
          )}
        </Titles>
        {actions && <Controls>{actions}</Controls>}
      </Head>
      <PanelStack>{children}</PanelStack>
    </Column>
  );
}
