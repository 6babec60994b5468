import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Text } from '../../primitives';

export interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  /** @default a crossed-out magnifier */
  icon?: ReactNode;
  /** What the user can do next, such as clearing the filters. */
  action?: ReactNode;
  /** Makes the title a heading, for a state that is the whole page or section. */
  level?: 1 | 2 | 3;
  className?: string;
}

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 480px);
  justify-content: center;
  justify-items: center;
  gap: var(--fw-space-8);
  padding-block: var(--fw-space-48);
  padding-inline: var(--fw-space-16);
  text-align: center;
  overflow-wrap: anywhere;
`;
const Icon = styled.div`
  display: grid;
  margin-block-end: var(--fw-space-4);
  padding: var(--fw-space-12);
  border-radius: 50%;
  background: var(--fw-none-fill);
  color: var(--fw-text-muted);

  svg {
    inline-size: 20px;
    block-size: 20px;
  }
`;
const Title = styled.p`
  margin: 0;
  font: var(--fw-font-prose);
  font-weight: 600;
`;
const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--fw-space-8);
  margin-block-start: var(--fw-space-8);
`;

export function EmptyState({
  title,
  description,
  icon = <SearchX />,
  action,
  level,
  className,
}: EmptyStateProps): ReactElement {
  return (
    <Root className={className}>
      <Icon>{icon}</Icon>
      <Title as={level ? `h${level}` : 'p'}>{title}</Title>
      {description && (
        <Text as="div" tone="muted">
          {description}
        </Text>
      )}
      {action && <Actions>{action}</Actions>}
    </Root>
  );
}
