import { TOKEN_LIMITS, type TokenScope } from '@farwatch/domain';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { signInStrings, tokensStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Fields } from '../../../patterns/forms/formLayout';
import { Button, Dialog, PasswordField, Select, TextField } from '../../../primitives';
import { Snippet } from '../../feeds/Snippet/Snippet';
import type { TokenActions } from '../tokenActions';

export interface NewTokenDialogProps {
  /** Those on offer. The first is chosen at the start. */
  scopes: readonly [TokenScope, ...TokenScope[]];
  /** @default false */
  asksPassword?: boolean;
  onCreate: TokenActions['create'];
  onClose: () => void;
}

const NEVER = 0;
const LIVES_IN_DAYS = [7, 30, 90, 365, NEVER];

export function NewTokenDialog({
  scopes,
  asksPassword,
  onCreate,
  onClose,
}: NewTokenDialogProps): ReactElement {
  const t = useStrings(tokensStrings);
  const signIn = useStrings(signInStrings);
  const [password, setPassword] = useState('');
  const formId = useId();
  const [name, setName] = useState('');
  const [scope, setScope] = useState(scopes[0]);
  const [days, setDays] = useState(90);
  const [stage, setStage] = useState<'fresh' | 'checked' | 'saving'>('fresh');
  const [outcome, setOutcome] = useState<{ secret?: string; refusal?: string }>({});

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (stage === 'saving') return;
    if (name.trim()) {
      setStage('saving');
      const draft = { name, scope, expiresInDays: days === NEVER ? null : days };
      setOutcome(await onCreate(asksPassword ? { ...draft, password } : draft));
    }
    setStage('checked');
  }

  if (outcome.secret) {
    const done = (
      <Button variant="primary" slot="close">
        {t('made.done')}
      </Button>
    );
    return (
      <Dialog key="made" title={t('made.title')} isOpen onOpenChange={onClose} actions={done}>
        <Fields as="div">
          <Notice tone="warning">{t('made.once')}</Notice>
          <Snippet text={outcome.secret} copyLabel={t('made.copy')} />
        </Fields>
      </Dialog>
    );
  }

  const buttons = (
    <>
      <Button slot="close">{t('form.cancel')}</Button>
      <Button variant="primary" type="submit" form={formId} isPending={stage === 'saving'}>
        {t('form.create')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('add')} isOpen onOpenChange={onClose} actions={buttons}>
      <Fields id={formId} onSubmit={(event) => void submit(event)} noValidate>
        <TextField
          label={t('column.name')}
          description={t('form.nameHint')}
          errorMessage={stage === 'fresh' || name.trim() ? undefined : t('form.nameMissing')}
          value={name}
          onChange={setName}
          maxLength={TOKEN_LIMITS.nameLength}
          autoFocus
        />
        <Select
          label={t('column.scope')}
          description={t(`scopeHint.${scope}`)}
          options={scopes.map((id) => ({ id, label: t(`scope.${id}`) }))}
          value={scope}
          onChange={setScope}
        />
        <Select
          label={t('column.expires')}
          options={LIVES_IN_DAYS.map((count) => ({
            id: count,
            label: count === NEVER ? t('neverExpires') : t('form.days', { count }),
          }))}
          value={days}
          onChange={setDays}
        />
        {asksPassword && (
          <PasswordField
            label={signIn('currentPassword')}
            autoComplete="current-password"
            value={password}
            onChange={setPassword}
          />
        )}
        {outcome.refusal && <Notice tone="error">{outcome.refusal}</Notice>}
      </Fields>
    </Dialog>
  );
}
