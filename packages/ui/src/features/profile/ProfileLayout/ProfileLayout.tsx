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
import { profileStrings, shellStrings, useStrings } from '../../../i18n';
import { Heading } from '../../../primitives';
import { SectionColumns, SectionLink } from '../../shell/layouts/sections';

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

export function ProfileLayout({ sections, current, children }: ProfileLayoutProps): ReactElement {
  const t = useStrings(profileStrings);
  const shell = useStrings(shellStrings);
  const area = shell('area.profile');
  return (
    <SectionColumns>
      <Heading
        level={1}
        data-title={shell('pageTitle', { page: t(`section.${current}`), product: area })}
      >
        {area}
      </Heading>
      <nav aria-label={t('sections')}>
        {sections.map((id) => (
          <SectionLink key={id} href={paths[id]} aria-current={id === current ? 'page' : undefined}>
            {ICONS[id]}
            {t(`section.${id}`)}
          </SectionLink>
        ))}
      </nav>
      <div>{children}</div>
    </SectionColumns>
  );
}
