import { checkSource, type LiveSource, type SourceChange } from '@farwatch/domain';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sourcesStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Fields } from '../../../patterns/forms/formLayout';
import { Button, Checkbox, ConfirmDialog, Dialog, Select, TextField } from '../../../primitives';
import type { SourceActions } from '../sourceActions';

export interface SourceDialogProps {
  /** Without it, a MISP feed is added. */
  source?: LiveSource;
  subscriptions: readonly string[];
  actions: SourceActions;
  onClose: () => void;
}

const Aside = styled.div`
  margin-inline-end: auto;
`;

export function SourceDialog(props: SourceDialogProps): ReactElement {
  const { source, subscriptions, actions, onClose } = props;
  const t = useStrings(sourcesStrings);
  const formId = useId();
  const [draft, setDraft] = useState({
    name: source?.name ?? '',
    address: source && source.address !== source.defaultAddress ? source.address : '',
    subscription: source?.subscription ?? subscriptions[0] ?? '',
    tokenHeader: source?.tokenHeader ?? 'Authorization',
    token: '',
  });
  const [dropsToken, setDropsToken] = useState(false);
  const [stage, setStage] = useState<'fresh' | 'checked' | 'saving'>('fresh');
  const [isRemoving, setRemoving] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  const kind = source?.kind ?? 'misp';
  const isFeed = kind === 'misp';
  const keepsToken = Boolean(source?.tokenHeader) && !dropsToken;
  const change: SourceChange = isFeed
    ? { ...draft, token: draft.token.trim() || (keepsToken ? undefined : '') }
    : { address: draft.address };
  const problems = checkSource(kind, change);

  function field(name: keyof typeof draft) {
    const problem = stage !== 'fresh' && problems[name];
    return {
      label: t(`form.${name}`),
      value: draft[name],
      onChange: (value: string) => setDraft((before) => ({ ...before, [name]: value })),
      errorMessage: problem ? t(`problem.${problem}`) : undefined,
    };
  }

  async function send(call: Promise<string | null>): Promise<void> {
    setStage('saving');
    const reason = await call;
    if (reason === null) return onClose();
    setRefusal(reason);
    setStage('checked');
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (Object.keys(problems).length > 0) setStage('checked');
    else void send(source ? actions.change(source.id, change) : actions.addFeed(change));
  }

  const buttons = (
    <>
      {source && isFeed && (
        <Aside>
          <Button variant="quiet" onPress={() => setRemoving(true)}>
            {t('remove')}
          </Button>
        </Aside>
      )}
      <Button slot="close">{t('form.cancel')}</Button>
      <Button variant="primary" type="submit" form={formId} isPending={stage === 'saving'}>
        {t(source ? 'form.save' : 'addFeed')}
      </Button>
    </>
  );

  return (
    <Dialog
      title={source ? t('edit', { name: source.name }) : t('form.addTitle')}
      isOpen
      onOpenChange={onClose}
      actions={buttons}
    >
      <Fields id={formId} onSubmit={submit} noValidate>
        {isFeed && <TextField {...field('name')} autoFocus />}
        <TextField
          {...field('address')}
          autoFocus={!isFeed}
          inputMode="url"
          placeholder={source?.defaultAddress ?? 'https://'}
          description={t(isFeed ? 'form.feedAddressHint' : 'form.addressHint')}
        />
        {isFeed && (
          <>
            <Select
              {...field('subscription')}
              description={t('form.subscriptionHint')}
              options={[...new Set([...subscriptions, draft.subscription])].map((id) => ({
                id,
                label: id,
              }))}
            />
            <TextField
              {...field('token')}
              type="password"
              autoComplete="new-password"
              description={t(keepsToken ? 'form.keptTokenHint' : 'form.tokenHint')}
            />
            {(keepsToken || draft.token || problems.tokenHeader) && (
              <TextField {...field('tokenHeader')} />
            )}
            {source?.tokenHeader && (
              <Checkbox isSelected={dropsToken} onChange={setDropsToken}>
                {t('form.dropToken')}
              </Checkbox>
            )}
          </>
        )}
        {refusal && <Notice tone="error">{refusal}</Notice>}
      </Fields>
      {source && (
        <ConfirmDialog
          title={t('removeTitle', { name: source.name })}
          isOpen={isRemoving}
          onOpenChange={setRemoving}
          isDestructive
          confirmLabel={t('remove')}
          onConfirm={() => void send(actions.removeFeed(source.id))}
        >
          {t('removeText')}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
