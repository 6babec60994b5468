import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { insetFocusRing } from '../../theme/mixins';

export interface DisclosureProps extends Pick<
  Aria.DisclosureProps,
  'defaultExpanded' | 'isExpanded' | 'onExpandedChange'
> {
  title: ReactNode;
  /** The heading's level. @default 3 */
  level?: 2 | 3 | 4;
  className?: string;
  children: ReactNode;
}

const Title = styled(Aria.Heading)`
  margin: 0;
`;
const Trigger = styled(Aria.Button)`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  inline-size: 100%;
  min-block-size: var(--fw-size-control);
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: var(--fw-font-control);
  font-weight: 600;
  text-align: start;
  cursor: pointer;
  ${insetFocusRing}

  > svg:last-child {
    margin-inline-start: auto;
    color: var(--fw-text-muted);
  }

  &[aria-expanded='true'] > svg:last-child {
    rotate: 180deg;
  }
`;

export function Disclosure({
  title,
  level = 3,
  children,
  ...props
}: DisclosureProps): ReactElement {
  return (
    <Aria.Disclosure {...props}>
      <Title level={level}>
        <Trigger slot="trigger">
          {title}
          <ChevronDown />
        </Trigger>
      </Title>
      <Aria.DisclosurePanel>{children}</Aria.DisclosurePanel>
    </Aria.Disclosure>
  );
}
