import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { narrow } from '../../theme/mixins';
import { Heading } from '../Text/Text';

export interface PanelProps {
  title: ReactNode;
  /** The heading's level. @default 2 */
  level?: 2 | 3 | 4;
  /** Shown at the end of the title's row. */
  actions?: ReactNode;
  /** Drops the padding, for a table or a list of rows. @default false */
  isFlush?: boolean;
  id?: string;
  className?: string;
  children: ReactNode;
}

/** A padded surface with a hairline. */
export const Card = styled.div`
  min-inline-size: 0;
  padding: var(--fw-space-16);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
`;

const Frame = styled(Card)`
  padding: 0;
`;
const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8);
  min-block-size: 44px;
  padding-block: var(--fw-space-4);
  padding-inline: var(--fw-space-16);
  border-block-end: 1px solid var(--fw-divider);

  > :first-child {
    display: flex;
    flex: auto;
    align-items: center;
    gap: var(--fw-space-8);
  }

  /* Actions wrap under the title here. */
  @media ${narrow} {
    padding-block: var(--fw-space-8);
  }
`;
const Body = styled.div`
  &[data-flush='false'] {
    padding: var(--fw-space-16);
  }
`;

/** A titled section. */
export function Panel({
  title,
  level = 2,
  actions,
  isFlush = false,
  children,
  ...props
}: PanelProps): ReactElement {
  const titleId = useId();
  return (
    <Frame as="section" aria-labelledby={titleId} {...props}>
      <Head>
        <Heading id={titleId} level={level} size="small">
          {title}
        </Heading>
        {actions}
      </Head>
      <Body data-flush={isFlush}>{children}</Body>
    </Frame>
  );
}
