import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { optionRow } from '../../theme/mixins';
import { PopoverSurface } from '../Popover/Popover';

export interface MenuProps {
  /** The button that opens and names it. */
  trigger: ReactElement;
  /** Shown above the items. */
  header?: ReactNode;
  /** @default 'bottom end' */
  placement?: Aria.PopoverProps['placement'];
  /** `MenuItem`s, each with `onAction` or `href`, and `MenuSeparator`s. */
  children: ReactNode;
}

const List = styled(Aria.Menu)`
  min-inline-size: 180px;
  max-block-size: inherit;
  padding: var(--fw-space-4);
  overflow: auto;
  outline: none;
`;
const Header = styled.div`
  padding: var(--fw-space-12);
  border-block-end: 1px solid var(--fw-divider);
`;

export const MenuItem = styled(Aria.MenuItem)`
  ${optionRow}

  svg {
    color: var(--fw-text-muted);
  }
`;

export const MenuSeparator = styled(Aria.Separator)`
  margin-block: var(--fw-space-4);
  border-block-start: 1px solid var(--fw-divider);
`;

export function Menu({
  trigger,
  header,
  placement = 'bottom end',
  children,
}: MenuProps): ReactElement {
  return (
    <Aria.MenuTrigger>
      {trigger}
      <PopoverSurface placement={placement} offset={4}>
        {header && <Header>{header}</Header>}
        <List>{children}</List>
      </PopoverSurface>
    </Aria.MenuTrigger>
  );
}
