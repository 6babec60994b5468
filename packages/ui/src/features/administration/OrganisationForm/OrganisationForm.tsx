import {
  fieldsOfOrganisation,
  NEW_ORGANISATION,
  organisationPath,
  paths,
  type ManagedOrganisation,
  type ManagedSubscription,
  type OrganisationChange,
  type OrganisationField,
} from '@farwatch/domain';
import type { FormEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { administrationStrings, coreStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, ButtonLink } from '../../../primitives';
import { Controls, Fields } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { useUpdatedMark, type Leaving } from '../leaving';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { FormSections } from './formSections';
import { useOrganisationDraft, type DuplicateCheck } from './useOrganisationDraft';

export interface OrganisationFormProps {
  /** Without it, one is added. */
  organisation?: ManagedOrganisation;
  /** Only these are shown. */
  editable: readonly OrganisationField[];
  subscriptions: readonly ManagedSubscription[];
  checkDuplicate: DuplicateCheck;
  /** Gets every field of a new one, or the changed ones. Rejects with a message for the user. */
  onSave: (change: OrganisationChange) => Promise<unknown>;
  leaving: Leaving;
}

const Form = styled(Fields)`
  gap: var(--fw-space-16);
  max-inline-size: 56rem;
`;

export function OrganisationForm(props: OrganisationFormProps): ReactElement {
  const { organisation, editable, subscriptions, checkDuplicate, onSave, leaving } = props;
  const t = useStrings(administrationStrings);
  const core = useStrings(coreStrings);
  const usual = subscriptions.filter(({ isPublic }) => isPublic).map(({ id }) => id);
  const saved = organisation
    ? { ...organisation, fields: fieldsOfOrganisation(organisation) }
    : { isVendor: false, accountsUsed: 0, fields: { ...NEW_ORGANISATION, subscriptions: usual } };
  const draft = useOrganisationDraft(saved, !organisation, checkDuplicate);
  const { run, isPending, problem } = useAttempt();
  useUpdatedMark(leaving, Object.keys(draft.change).length > 0);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isPending) return;
    if (flushSync(draft.check)) run(() => onSave(organisation ? draft.change : draft.values));
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  const back = organisation
    ? { href: organisationPath(organisation.organisationId), label: organisation.organisationName }
    : { href: paths.administration, label: t('sections.organisations') };
  return (
    <TitledPage
      title={t(organisation ? 'form.edit' : 'form.add')}
      intro={editable.includes('name') ? undefined : t('form.limited')}
      back={back}
    >
      <Form onSubmit={submit} noValidate>
        <FormSections {...{ draft, editable, subscriptions }} />
        {problem && <Notice tone="error">{problem}</Notice>}
        <Controls>
          <Button variant="primary" type="submit" isPending={isPending}>
            {t(organisation ? 'save' : 'form.add')}
          </Button>
          <ButtonLink href={back.href}>{core('cancel')}</ButtonLink>
        </Controls>
      </Form>
    </TitledPage>
  );
}
