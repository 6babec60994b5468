import { paths } from '@farwatch/domain';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { shellStrings, useStrings } from '../../../i18n';
import { Link } from '../../../primitives';
import { narrow } from '../../../theme';
import { Logo } from '../Logo/Logo';
import { useShortcut } from '../useShortcut';

export interface HeaderProps {
  vendorName: string;
  logoUrl?: string | null;
  /** The search bar, whose text box `/` focuses. */
  search?: ReactNode;
  /** Stands before the user menu. */
  inbox?: ReactNode;
  userMenu: ReactNode;
}

const Bar = styled.header`
  position: relative;
  z-index: 20;
  display: grid;
  grid-template-columns: calc(var(--fw-size-nav-expanded) - 6px) minmax(0, 860px) auto;
  align-items: center;
  gap: var(--fw-space-16);
  min-block-size: var(--fw-size-header);
  padding-inline: 14px var(--fw-space-8);
  border-block-end: 1px solid var(--fw-divider);
  background: var(--fw-surface);

  > a {
    justify-self: start;
    max-inline-size: 100%;
  }

  > a[data-hovered] {
    text-decoration: none;
  }

  > :last-child {
    display: flex;
    align-items: center;
    gap: var(--fw-space-4);
    justify-self: end;
  }

  @media (max-width: 1023px) {
    grid-template-columns: auto minmax(0, 1fr) auto;
  }

  @media ${narrow} {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--fw-space-8);
    grid-template-rows: 44px;
    padding-inline: var(--fw-space-12);
  }
`;
const SearchSlot = styled.div`
  @media ${narrow} {
    grid-area: 2 / 1 / auto / -1;

    &:not(:empty) {
      padding-block-end: var(--fw-space-8);
    }
  }
`;

export function Header({
  vendorName,
  logoUrl,
  search,
  inbox,
  userMenu,
}: HeaderProps): ReactElement {
  const t = useStrings(shellStrings);
  const slot = useRef<HTMLDivElement>(null);
  useShortcut('/', () => {
    const box = slot.current?.querySelector<HTMLInputElement>(
      'textarea, input:is([type=text], [type=search], :not([type]))',
    );
    box?.focus();
    box?.select();
  });
  return (
    <Bar>
      <Link href={paths.home} variant="quiet" aria-label={t('home', { name: vendorName })}>
        <Logo name={vendorName} imageUrl={logoUrl} />
      </Link>
      <SearchSlot ref={slot} data-tour="search">
        {search}
      </SearchSlot>
      <div>
        {inbox}
        {userMenu}
      </div>
    </Bar>
  );
}
