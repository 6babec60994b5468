import { paths, type ProfileSection } from '@farwatch/domain';
import {
  Bell,
  Braces,
  KeyRound,
  Languages,
  MonitorSmartphone,
  ShieldCheck,
  UserRound,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { profileStrings, shellStrings, useStrings } from '../../../i18n';
import { Heading } from '../../../primitives';
import { narrow, optionRow } from '../../../theme';
import { Page } from '../../shell/layouts/Page';

export interface ProfileLayoutProps {
  sections: readonly ProfileSection[];
  current: ProfileSection;
  /** Panels, with headings of level 2. */
  children: ReactNode;
}

const ICONS: Record<ProfileSection, ReactElement> = {
  personalDetails: <UserRound />,
  changePassword: <KeyRound />,
  changeTwoFactor: <ShieldCheck />,
  activeSessions: <MonitorSmartphone />,
  apiTokens: <Braces />,
  alertSettings: <Bell />,
  language: <Languages />,
};

const Columns = styled(Page)`
  grid-template-columns: 200px minmax(0, 1fr);
  column-gap: var(--fw-space-24);
  align-items: start;
  max-inline-size: 1080px;

  > h1 {
    grid-column: 1 / -1;
  }

  > nav {
    display: grid;
    gap: 2px;
  }

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--fw-space-16);
  }

  @media (max-width: 959px) {
    grid-template-columns: minmax(0, 1fr);

    > nav {
      display: flex;
      flex-wrap: wrap;
    }
  }

  @media ${narrow} {
    > nav svg {
      display: none;
    }
  }
`;
const Section = styled(Link)`
  ${optionRow}

  svg {
    color: var(--fw-text-muted);
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[aria-current] {
    background: var(--fw-selected);
    font-weight: 500;

    svg {
      color: var(--fw-accent);
    }
  }
`;

export function ProfileLayout({ sections, current, children }: ProfileLayoutProps): ReactElement {
  const t = useStrings(profileStrings);
  return (
    <Columns>
      <Heading level={1}>{useStrings(shellStrings)('area.profile')}</Heading>
      <nav aria-label={t('sections')}>
        {sections.map((id) => (
          <Section key={id} href={paths[id]} aria-current={id === current ? 'page' : undefined}>
            {ICONS[id]}
            {t(`section.${id}`)}
          </Section>
        ))}
      </nav>
      <div>{children}</div>
    </Columns>
  );
}
