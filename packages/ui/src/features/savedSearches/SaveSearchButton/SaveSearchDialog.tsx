import {
  draftProblems,
  hasNotifySwitch,
  SYSTEM_SEARCHES,
  type ListState,
  type SavedSearch,
  type SavedSearchDraft,
} from '@farwatch/domain';
import { useId, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, listsStrings, savedSearchesStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Dialog, TextField } from '../../../primitives';
import { SearchProblemText } from '../../search/SearchProblemText/SearchProblemText';
import { CriteriaChips } from '../CriteriaChips';
import { NotifySwitch } from '../NotifySwitch';

export interface SaveSearchButtonProps {
  /** The list whose term, filters and dates are saved. */
  state: ListState;
  /** The user's searches of this list. Without them, only the server checks the name and the limit. */
  searches?: readonly SavedSearch[];
  /** Resolves to null once it is saved, or to a sentence that says why it was not. */
  onSave: (draft: SavedSearchDraft) => Promise<string | null>;
}

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);
`;
const Search = styled(Form).attrs({ as: 'div' })`
  gap: var(--fw-space-8);

  input {
    font: var(--fw-font-mono);
  }
`;

export function SaveSearchDialog({
  state: { kind, term, filters, dates },
  searches = SYSTEM_SEARCHES[kind],
  onSave,
  onClose,
}: SaveSearchButtonProps & { onClose: () => void }): ReactElement {
  const [t, tCore, tLists] = [
    useStrings(savedSearchesStrings),
    useStrings(coreStrings),
    useStrings(listsStrings),
  ];
  const [formId, problemId] = [useId(), useId()];
  const nameInput = useRef<HTMLInputElement>(null);
  const termInput = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState({ name: '', term: term || '*', notifyOnIngest: false });
  const [step, setStep] = useState<'typing' | 'refused' | 'saving'>('typing');
  const [failure, setFailure] = useState<string | null>(null);

  const draft = { kind, filters, dates, ...typed };
  const problems = draftProblems(draft, searches);
  const shown = step === 'refused' ? problems : null;
  const unreadable = shown?.term?.code === 'required' ? undefined : shown?.term;
  const limit = step === 'saving' ? undefined : problems?.limit;
  const notice = limit
    ? t(kind === 'cves' ? 'problems.cveLimit' : 'problems.limit', {
        limit,
        list: tLists(`titles.${kind}`),
      })
    : !shown && failure;

  const change = (part: Partial<typeof typed>): void => {
    setTyped({ ...typed, ...part });
    setFailure(null);
  };
  const submit = async (): Promise<void> => {
    if (step === 'saving') return;
    if (problems) {
      setStep('refused');
      return (problems.term && !problems.name ? termInput : nameInput).current?.focus();
    }
    setStep('saving');
    const refusal = await onSave(draft);
    if (refusal === null) return onClose();
    setFailure(refusal);
    setStep('refused');
  };

  const actions = (
    <>
      <Button slot="close">{tCore('cancel')}</Button>
      <Button type="submit" form={formId} variant="primary" isPending={step === 'saving'}>
        {t('save')}
      </Button>
    </>
  );
  return (
    <Dialog isOpen title={t('saveSearch')} onOpenChange={onClose} actions={actions}>
      <Form
        id={formId}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {notice && <Notice tone="error">{notice}</Notice>}
        <TextField
          autoFocus
          isRequired
          autoComplete="off"
          label={t('name')}
          inputRef={nameInput}
          value={typed.name}
          onChange={(name) => change({ name })}
          errorMessage={shown?.name && t(`problems.name.${shown.name}`)}
        />
        <Search>
          <TextField
            isRequired
            autoComplete="off"
            spellCheck="false"
            label={t('term')}
            inputRef={termInput}
            value={typed.term}
            onChange={(text) => change({ term: text })}
            isInvalid={Boolean(shown?.term)}
            aria-describedby={unreadable && problemId}
            errorMessage={shown?.term && !unreadable ? t('problems.termRequired') : undefined}
          />
          {unreadable && (
            <Notice id={problemId} tone="error">
              <SearchProblemText problem={unreadable} term={typed.term} />
            </Notice>
          )}
          <CriteriaChips search={draft} />
        </Search>
        {hasNotifySwitch(kind) && (
          <NotifySwitch
            isSelected={typed.notifyOnIngest}
            onChange={(notifyOnIngest) => change({ notifyOnIngest })}
          />
        )}
      </Form>
    </Dialog>
  );
}
