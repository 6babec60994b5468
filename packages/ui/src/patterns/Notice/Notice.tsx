import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

export interface NoticeProps {
  /** @default 'info' */
  tone?: 'info' | 'success' | 'warning' | 'error';
  /** Shown at the end of the row. */
  action?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

const ICONS = {
  info: <Info />,
  success: <CircleCheck />,
  warning: <TriangleAlert />,
  error: <CircleAlert />,
};

const Root = styled.div`
  --tone: var(--fw-accent);
  display: flex;
  align-items: flex-start;
  gap: var(--fw-space-8);
  padding-block: var(--fw-space-8);
  padding-inline: var(--fw-space-12);
  border: 1px solid color-mix(in srgb, var(--tone) 30%, transparent);
  border-radius: var(--fw-radius);
  background: var(--fw-selected);
  font: var(--fw-font-table);

  > svg {
    margin-block-start: 2px;
    color: var(--tone);
  }

  &[data-tone='success'] {
    --tone: var(--fw-success);
    background: var(--fw-success-fill);
  }

  &[data-tone='warning'] {
    --tone: var(--fw-warning);
    background: var(--fw-warning-fill);
  }

  &[data-tone='error'] {
    --tone: var(--fw-danger);
    background: var(--fw-danger-fill);
  }
`;
const Message = styled.div`
  flex: 1;
  min-inline-size: 0;
  overflow-wrap: anywhere;
`;
const Action = styled.div`
  display: flex;
  gap: var(--fw-space-4);
  margin-block: -2px;
`;

export function Notice({ tone = 'info', action, children, ...props }: NoticeProps): ReactElement {
  return (
    <Root {...props} role={tone === 'error' ? 'alert' : 'status'} data-tone={tone}>
      {ICONS[tone]}
      <Message>{children}</Message>
      {action && <Action>{action}</Action>}
    </Root>
  );
}
