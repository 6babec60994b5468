import type { ManagedOrganisation } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { administrationStrings, useStrings } from '../../i18n';
import { Badge } from '../../primitives';

export const FEATURES = ['dossiers', 'sightings', 'cves', 'feed'] as const;

const TONES = {
  active: 'success',
  trial: 'accent',
  trialExpired: 'warning',
  suspended: 'danger',
} as const;

export function StatusBadge({ status }: Pick<ManagedOrganisation, 'status'>): ReactElement {
  const t = useStrings(administrationStrings);
  return <Badge tone={TONES[status]}>{t(`organisation.statuses.${status}`)}</Badge>;
}

type Facts = Record<'reports' | 'features' | 'contract' | 'accounts', string>;

/** An organisation's terms in words, for its row and for its page. */
export function useOrganisationFacts(): (organisation: ManagedOrganisation) => Facts {
  const t = useStrings(administrationStrings);
  return ({ scope, isVendor, activityRange: { start, end }, accountsUsed, accountsAllowed }) => {
    const held = scope.subscriptions.map(({ name }) => name).join(', ');
    const features = FEATURES.filter((one) => scope[one]).map((one) => t(`fields.${one}`));
    const openEnded = start ? 'from' : end ? 'until' : 'none';
    return {
      reports: isVendor ? t('organisation.allReports') : held || t('organisation.noReports'),
      features: features.join(', ') || t('organisation.noFeatures'),
      contract: t(`organisation.range.${start && end ? 'both' : openEnded}`, {
        start: start ?? '',
        end: end ?? '',
      }),
      accounts:
        accountsAllowed === null
          ? t('organisation.accountsUnlimited', { used: accountsUsed })
          : t('organisation.accountsLimited', { used: accountsUsed, allowed: accountsAllowed }),
    };
  };
}
