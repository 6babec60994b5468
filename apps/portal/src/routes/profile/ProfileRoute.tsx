import { matchRoute, paths, PROFILE_SECTIONS, type ProfileSection } from '@farwatch/domain';
import { ProfileLayout } from '@farwatch/ui';
import type { ComponentType, ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '../../session/useSession';
import { AlertSettings } from '../alerts/AlertSettings';
import { ApiTokens } from '../tokens/ApiTokens';
import {
  ActiveSessions,
  ChangePassword,
  ChangeTwoFactor,
  Language,
  PersonalDetails,
} from './sections';

const CONTENTS: Record<ProfileSection, ComponentType> = {
  personalDetails: PersonalDetails,
  changePassword: ChangePassword,
  changeTwoFactor: ChangeTwoFactor,
  activeSessions: ActiveSessions,
  apiTokens: ApiTokens,
  alertSettings: AlertSettings,
  language: Language,
};

export function ProfileRoute(): ReactElement {
  const { ability } = useSession();
  const pattern = matchRoute(useLocation().pathname)?.pattern;
  // Account management reads no intelligence, and so has nothing to be alerted to.
  const sections = PROFILE_SECTIONS.filter(
    (id) => id !== 'alertSettings' || ability.can('view', 'report'),
  );
  const current = sections.find((id) => paths[id] === pattern) ?? 'personalDetails';
  const Content = CONTENTS[current];
  return (
    <ProfileLayout sections={sections} current={current}>
      <Content />
    </ProfileLayout>
  );
}
