import {
  LONGEST_PRODUCT_NAME,
  type KnownProduct,
  type Loadable,
  type OwnedProduct,
} from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { exposureStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Text, TextField } from '../../../primitives';
import { ellipsis, optionRow } from '../../../theme';
import { Controls, Fields } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';

export interface PickedProduct {
  readonly name: string;
  /** Absent when no suggestion was chosen. */
  readonly key?: string;
  readonly version: string;
}

export interface ProductPickerProps {
  /** The one to edit. Without it, a new product is added. */
  product?: OwnedProduct;
  /** A hook that gives the known products for a text. */
  useSuggestions: (text: string) => Loadable<readonly KnownProduct[]>;
  /** Rejects with an error whose message is for the user. */
  onSubmit: (picked: PickedProduct) => Promise<unknown>;
}

const Candidates = styled(ListBox)`
  padding: var(--fw-space-4);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);
`;
const Candidate = styled(ListBoxItem)`
  ${optionRow}
  white-space: nowrap;

  bdi {
    ${ellipsis}
    flex: 1;
  }
`;

export function ProductPicker({
  product,
  useSuggestions,
  onSubmit,
}: ProductPickerProps): ReactElement {
  const t = useStrings(exposureStrings);
  const [text, setText] = useState(product?.match?.label ?? product?.name ?? '');
  const [chosen, setChosen] = useState(product?.match ?? null);
  const [version, setVersion] = useState(product?.version ?? '');
  const { run, isPending, problem } = useAttempt();
  const suggestions = useSuggestions(text.trim());
  const candidates = suggestions.status === 'ready' && text.trim() ? suggestions.data : [];
  const isFruitless =
    suggestions.status === 'ready' && !suggestions.isRefreshing && text.trim().length > 1;
  // A listed product keeps its name, so in an edit the text only looks for another match.
  const isIncomplete = product
    ? !chosen && (Boolean(product.match) || text !== product.name)
    : !text.trim();
  const submit = async (): Promise<void> => {
    await onSubmit({ name: chosen?.label ?? text, key: chosen?.key, version });
    setText('');
    setVersion('');
    setChosen(null);
  };
  return (
    <Fields
      onSubmit={(event) => {
        event.preventDefault();
        if (!isIncomplete && !isPending) run(submit);
      }}
    >
      <TextField
        label={t('product')}
        placeholder={t('add.placeholder')}
        autoComplete="off"
        maxLength={LONGEST_PRODUCT_NAME}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setChosen(null);
        }}
      />
      {candidates.length > 0 ? (
        <Candidates
          aria-label={t('add.candidates')}
          selectionMode="single"
          selectedKeys={chosen ? [chosen.key] : []}
          onSelectionChange={(keys) =>
            setChosen(candidates.find(({ key }) => keys !== 'all' && keys.has(key)) ?? null)
          }
        >
          {candidates.map(({ key, label, cveCount }) => (
            <Candidate key={key} id={key} textValue={label}>
              <bdi>{label}</bdi>
              <Text size="meta" tone="muted">
                {t('add.cveCount', { count: cveCount })}
              </Text>
            </Candidate>
          ))}
        </Candidates>
      ) : (
        isFruitless && (
          <Text as="p" size="meta" tone="muted">
            {t('add.noCandidates')}
          </Text>
        )
      )}
      {suggestions.status === 'error' && <Notice tone="error">{suggestions.message}</Notice>}
      <TextField
        label={t('add.versionOptional')}
        autoComplete="off"
        value={version}
        onChange={setVersion}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Controls>
        <Button type="submit" variant="primary" isDisabled={isIncomplete} isPending={isPending}>
          {t(product ? 'save' : 'add.submit')}
        </Button>
      </Controls>
    </Fields>
  );
}
