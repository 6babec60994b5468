import type { NamedSubscription, OrganisationField } from '@farwatch/domain';
import { Children, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { administrationStrings, useStrings } from '../../../i18n';
import { Checkbox, DatePicker, Panel, TagInput, TextField } from '../../../primitives';
import { Choices } from '../Choices';
import { FEATURES } from '../organisationFacts';
import type { OrganisationDraft } from './useOrganisationDraft';

interface SectionsProps {
  draft: OrganisationDraft;
  editable: readonly OrganisationField[];
  subscriptions: readonly NamedSubscription[];
}

const USUAL_TRIAL_MS = 30 * 86_400_000;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
  gap: var(--fw-space-16) var(--fw-space-24);
`;
const Pair = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--fw-space-16);

  > * {
    flex: 0 1 11rem;
  }
`;

/** Goes when none of its fields may be edited. */
function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (Children.toArray(children).length === 0) return null;
  return (
    <Panel title={title}>
      <Grid>{children}</Grid>
    </Panel>
  );
}

export function FormSections({ draft, editable, subscriptions }: SectionsProps): ReactElement {
  const t = useStrings(administrationStrings);
  const { values, edit, errorOf, today } = draft;
  const [limitText, setLimitText] = useState<string | null>(null);
  const may = (field: OrganisationField): boolean => editable.includes(field);
  const named = (field: OrganisationField) => ({
    label: t(`fields.${field}`),
    errorMessage: errorOf(field),
  });
  const text = (field: 'name' | 'codename' | 'techContact'): ReactNode =>
    may(field) && (
      <TextField
        {...named(field)}
        description={t(`hints.${field}`)}
        autoComplete="off"
        value={values[field]}
        onChange={(value) => edit({ [field]: value })}
      />
    );
  const tags = (field: 'allowedDomains' | 'administrators'): ReactNode =>
    may(field) && (
      <TagInput
        {...named(field)}
        description={t(`hints.${field}`)}
        separator="spaces"
        value={values[field]}
        onChange={(value) => edit({ [field]: value })}
      />
    );
  const day = (field: 'contractStartsOn' | 'contractEndsOn'): ReactNode => (
    <DatePicker
      {...named(field)}
      value={values[field] ?? ''}
      onChange={(value) => edit({ [field]: value.trim() ? value : null })}
    />
  );
  const toggle = (field: (typeof FEATURES)[number] | 'requiresTwoFactor'): ReactNode => (
    <Checkbox key={field} isSelected={values[field]} onChange={(isOn) => edit({ [field]: isOn })}>
      {t(`fields.${field}`)}
    </Checkbox>
  );
  function hold(id: string, isHeld: boolean): void {
    const others = values.subscriptions.filter((other) => other !== id);
    edit({ subscriptions: isHeld ? [...others, id] : others });
  }
  function setTrial(isTrial: boolean): void {
    const usualEnd = new Date(Date.parse(today) + USUAL_TRIAL_MS).toISOString().slice(0, 10);
    edit({ trialEndsOn: isTrial ? usualEnd : null });
  }

  return (
    <>
      <Section title={t('form.company')}>
        {text('name')}
        {text('codename')}
        {text('techContact')}
      </Section>
      <Section title={t('form.people')}>
        {tags('allowedDomains')}
        {tags('administrators')}
        {may('accountsAllowed') && (
          <TextField
            {...named('accountsAllowed')}
            description={t('hints.accountsAllowed')}
            inputMode="numeric"
            value={limitText ?? String(values.accountsAllowed ?? '')}
            onChange={(typed) => {
              setLimitText(typed);
              edit({ accountsAllowed: typed.trim() ? Number(typed) : null });
            }}
          />
        )}
        {may('requiresTwoFactor') && (
          <Choices label={t('form.signIn')} description={t('hints.requiresTwoFactor')}>
            {toggle('requiresTwoFactor')}
          </Choices>
        )}
      </Section>
      <Section title={t('fields.scope')}>
        {may('subscriptions') && (
          <Choices label={t('fields.subscriptions')}>
            {subscriptions.map(({ id, name }) => (
              <Checkbox
                key={id}
                isSelected={values.subscriptions.includes(id)}
                onChange={(isHeld) => hold(id, isHeld)}
              >
                {name}
              </Checkbox>
            ))}
          </Choices>
        )}
        {may('dossiers') && <Choices label={t('fields.features')}>{FEATURES.map(toggle)}</Choices>}
      </Section>
      {may('trialEndsOn') && (
        <Section title={t('form.contract')}>
          <Pair>
            {day('contractStartsOn')}
            {day('contractEndsOn')}
          </Pair>
          <Choices label={t('form.trial')} description={t('hints.trial')}>
            <Checkbox isSelected={values.trialEndsOn !== null} onChange={setTrial}>
              {t('fields.trial')}
            </Checkbox>
            {values.trialEndsOn !== null && (
              <DatePicker
                {...named('trialEndsOn')}
                earliest={today}
                value={values.trialEndsOn}
                onChange={(trialEndsOn) => edit({ trialEndsOn })}
              />
            )}
          </Choices>
        </Section>
      )}
    </>
  );
}
