import { organisationFormPath, paths, type ManagedOrganisation } from '@farwatch/domain';
import { Pencil, UserPlus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { administrationStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import {
  Button,
  ButtonLink,
  Card,
  ConfirmDialog,
  DescriptionList,
  Panel,
} from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { StatusBadge, useOrganisationFacts } from '../organisationFacts';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { UserFilters, type DirectoryControl } from '../UserFilters';

export interface OrganisationPageProps extends DirectoryControl {
  organisation: ManagedOrganisation;
  /** Left out for those who may not invite here. */
  onInvite?: () => void;
  /** Left out for those who may not suspend it. */
  onSuspendedChange?: (isSuspended: boolean) => void;
  /** Its `UserTable`. */
  children: ReactNode;
}

const Terms = styled(DescriptionList)`
  && {
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 45%), 1fr));
  }
`;

export function OrganisationPage(props: OrganisationPageProps): ReactElement {
  const { organisation, state, onChange, onInvite, onSuspendedChange, children } = props;
  const { organisationName: name, status } = organisation;
  const t = useStrings(administrationStrings);
  const facts = useOrganisationFacts()(organisation);
  const [isAsking, setAsking] = useState(false);
  const isShut = status === 'suspended' || status === 'trialExpired';

  const actions = (
    <>
      {onSuspendedChange &&
        (status === 'suspended' ? (
          <Button onPress={() => onSuspendedChange(false)}>{t('suspension.lift')}</Button>
        ) : (
          <Button onPress={() => setAsking(true)}>{t('suspension.suspend')}</Button>
        ))}
      <ButtonLink href={organisationFormPath(organisation.organisationId)}>
        <Pencil />
        {t('edit')}
      </ButtonLink>
      {onInvite && (
        <Button variant="primary" onPress={onInvite} isDisabled={isShut}>
          <UserPlus />
          {t('invite.open')}
        </Button>
      )}
    </>
  );
  const items = [
    { term: t('fields.codename'), value: organisation.codename },
    { term: t('fields.subscriptions'), value: facts.reports },
    { term: t('fields.features'), value: facts.features },
    { term: t('fields.trialEndsOn'), value: organisation.trialEndsOn },
    { term: t('organisation.activityRange'), value: facts.contract },
    { term: t('organisation.accounts'), value: facts.accounts },
    {
      term: t('fields.allowedDomains'),
      value: organisation.allowedDomains.join(', ') || t('organisation.anyDomain'),
    },
    {
      term: t('user.twoFactor'),
      value: t(organisation.requiresTwoFactor ? 'organisation.required' : 'organisation.optional'),
    },
    { term: t('fields.techContact'), value: organisation.techContact ?? t('organisation.notSet') },
  ];
  return (
    <TitledPage
      title={name}
      badge={<StatusBadge status={status} />}
      back={{ href: paths.administration, label: t('sections.organisations') }}
      actions={actions}
    >
      {isShut && <Notice tone="warning">{t(`suspension.${status}`)}</Notice>}
      <Card>
        <Terms layout="columns" items={items} />
      </Card>
      <Controls role="search" aria-label={t('directory.user')}>
        <UserFilters {...{ state, onChange }} />
      </Controls>
      <Panel title={t('directory.user')} isFlush>
        {children}
      </Panel>
      <ConfirmDialog
        title={t('suspension.question', { name })}
        isOpen={isAsking}
        onOpenChange={setAsking}
        isDestructive
        confirmLabel={t('suspension.suspend')}
        onConfirm={() => onSuspendedChange?.(true)}
      >
        {t('suspension.effect')}
      </ConfirmDialog>
    </TitledPage>
  );
}
