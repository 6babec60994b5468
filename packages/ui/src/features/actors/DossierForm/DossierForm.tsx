import {
  checkDossierValues,
  DOSSIER_FIELD_NAMES,
  DOSSIER_FIELDS,
  isEditedIn,
  updateFrom,
  type ActorProfile,
  type DossierEditing,
  type DossierField,
  type DossierUpdate,
  type DossierValue,
} from '@farwatch/domain';
import { useEffect, useRef, useState, type ReactElement, type SyntheticEvent } from 'react';
import { coreStrings, dossierStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Checkbox, Heading, Text } from '../../../primitives';
import { TextButton } from '../../lists/rowLayout';
import { Fields, Form, SaveBar, Slot } from './DossierForm.styles';
import { PictureField } from './PictureField';
import { ValueField } from './ValueField';

export interface DossierFormProps {
  actor: Pick<ActorProfile, 'tag' | 'primaryName' | 'imageUrl'>;
  editing: DossierEditing;
  /** @default false */
  isSaving?: boolean;
  /** Why the last save failed. */
  errorMessage?: string;
  onSave: (update: DossierUpdate) => void;
  onCancel: () => void;
  /** Whether leaving now would lose anything. */
  onDirtyChange?: (isDirty: boolean) => void;
}

const isWide = (field: DossierField): boolean =>
  ['attribution', 'summary', 'references'].includes(field) ||
  DOSSIER_FIELDS[field].kind === 'entries';

export function DossierForm(props: DossierFormProps): ReactElement {
  const { actor, editing, isSaving = false, errorMessage, onDirtyChange } = props;
  const t = useStrings(dossierStrings);
  const tCore = useStrings(coreStrings);
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState({ values: editing.values, reverted: [] as DossierField[] });
  const [picture, setPicture] = useState<DossierUpdate['picture']>();
  const [isPicked, setPicked] = useState(editing.isActorOfTheMonth);
  const [failedChecks, setFailedChecks] = useState(0);

  const { changes, revert } = updateFrom(editing, draft);
  const isActorOfTheMonth = isPicked === editing.isActorOfTheMonth ? undefined : isPicked;
  const isDirty =
    Object.keys(changes).length + revert.length > 0 ||
    picture !== undefined ||
    isActorOfTheMonth !== undefined;
  const problems = checkDossierValues(changes, editing.today);
  const shownProblems = failedChecks > 0 ? problems : [];
  const failure =
    shownProblems.length > 0
      ? t('form.invalid', { fields: problems.map(({ field }) => t(`fields.${field}`)) })
      : errorMessage;

  useEffect(() => onDirtyChange?.(isDirty), [isDirty, onDirtyChange]);
  useEffect(() => {
    const first = failedChecks > 0 ? '[aria-invalid="true"], [data-problem]' : 'input[type="text"]';
    const control = form.current?.querySelector<HTMLElement>(first);
    control?.focus();
    // Focus alone may leave it under the save bar.
    control?.scrollIntoView({ block: 'center' });
  }, [failedChecks]);

  const set = (field: DossierField, value: DossierValue, isReverted: boolean): void =>
    setDraft(({ values, reverted }) => ({
      values: { ...values, [field]: value },
      reverted: isReverted ? [...reverted, field] : reverted.filter((other) => other !== field),
    }));

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (isSaving) return;
    if (problems.length > 0) setFailedChecks(failedChecks + 1);
    else if (isDirty) props.onSave({ changes, revert, picture, isActorOfTheMonth });
    else props.onCancel();
  }

  return (
    <Form as="form" ref={form} noValidate onSubmit={submit}>
      <div>
        <Heading level={1}>{t('form.title', { name: actor.primaryName })}</Heading>
        <Text as="p" tone="muted">
          {t('form.intro')}
        </Text>
      </div>
      <Fields>
        <Slot data-wide>
          <PictureField actor={actor} onChange={setPicture} />
        </Slot>
        {DOSSIER_FIELD_NAMES.map((field) => {
          const problem = shownProblems.find((one) => one.field === field);
          return (
            <Slot key={field} data-wide={isWide(field) || undefined}>
              <ValueField
                field={field}
                value={draft.values[field]}
                errorMessage={
                  problem &&
                  t(`form.problems.${problem.code}`, {
                    [typeof problem.value === 'number' ? 'count' : 'value']: problem.value,
                  })
                }
                onChange={(value) => set(field, value, false)}
              />
              {isEditedIn(editing, { changes, revert }, field) && (
                <TextButton
                  data-revert
                  aria-label={t('form.revertField', { field: t(`fields.${field}`) })}
                  onClick={() => set(field, editing.sourceValues[field], true)}
                >
                  {t('form.revert')}
                </TextButton>
              )}
            </Slot>
          );
        })}
        <Slot data-wide>
          <Checkbox isSelected={isPicked} onChange={setPicked}>
            {t('form.pick')}
          </Checkbox>
          <Text as="p" size="meta" tone="muted">
            {t('form.pickHint')}
          </Text>
        </Slot>
      </Fields>
      <SaveBar>
        {failure && <Notice tone="error">{failure}</Notice>}
        <Button type="submit" variant="primary" isPending={isSaving}>
          {t('form.save')}
        </Button>
        <Button isDisabled={isSaving} onPress={() => props.onCancel()}>
          {tCore('cancel')}
        </Button>
      </SaveBar>
    </Form>
  );
}
