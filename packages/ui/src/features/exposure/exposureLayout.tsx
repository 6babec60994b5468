import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Controls } from '../../patterns/forms/formLayout';
import { Heading, Text } from '../../primitives';
import { narrow } from '../../theme';
import { PanelStack } from '../lists/panelParts';
import { CveViews } from './CveViews/CveViews';

const Page = styled(PanelStack)`
  container-type: inline-size;
  max-inline-size: 1280px;
  margin-inline: auto;
  padding: var(--fw-space-16) var(--fw-space-24) var(--fw-space-24);

  @media ${narrow} {
    padding-inline: var(--fw-space-12);
  }
`;
const Head = styled(Controls)`
  align-items: start;
  justify-content: space-between;
`;

interface FrameProps {
  view: 'exposure' | 'products';
  title: string;
  intro: string;
  children: ReactNode;
}

export function ExposureFrame({ view, title, intro, children }: FrameProps): ReactElement {
  return (
    <Page>
      <Head>
        <div>
          <Heading level={1} size="medium">
            {title}
          </Heading>
          <Text as="p" size="table" tone="muted">
            {intro}
          </Text>
        </div>
        <CveViews current={view} />
      </Head>
      {children}
    </Page>
  );
}
