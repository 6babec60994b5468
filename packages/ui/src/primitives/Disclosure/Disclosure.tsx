import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { triggerLook } from './Disclosure.styles';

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
  ${triggerLook}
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
