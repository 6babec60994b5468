import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Heading, Text } from '../../primitives';
import { ResultsColumn, TitleRow } from '../search/pageLayout';

interface IocFrameProps {
  title: string;
  /** Beside the title, and announced when it changes. */
  status?: ReactNode;
  /** To the tab's other page. */
  link: ReactNode;
  children: ReactNode;
}

const Head = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--fw-space-12);
`;

export function IocFrame({ title, status, link, children }: IocFrameProps): ReactElement {
  return (
    <ResultsColumn>
      <Head>
        <TitleRow>
          <Heading level={1} size="medium">
            {title}
          </Heading>
          <Text role="status" tone="muted">
            {status}
          </Text>
        </TitleRow>
        {link}
      </Head>
      {children}
    </ResultsColumn>
  );
}
