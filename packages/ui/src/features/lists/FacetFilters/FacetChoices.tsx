import { fold, hasFilter, toggleFilter, type Filter } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Text, TextField } from '../../../primitives';
import { CountedCheckbox } from '../CountedCheckbox';
import { useFilterWording } from '../filterWording';
import type { ListControl } from '../listControl';
import { TextButton } from '../rowLayout';

export type Choice = Filter & { readonly count: number | null };

interface FacetChoicesProps {
  name: string;
  list: ListControl;
  choices: readonly Choice[];
}

const FIRST_VALUES = 6;
const MOST_WITHOUT_FINDER = 20;

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding-block-end: var(--fw-space-8);

  > button {
    min-block-size: 24px;
    font: var(--fw-font-meta);
  }
`;
const Finder = styled(TextField)`
  margin-block-end: var(--fw-space-4);
`;
const Values = styled.div`
  max-block-size: 492px;
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
  scrollbar-width: thin;
`;

export function FacetChoices({ name, list, choices }: FacetChoicesProps): ReactElement {
  const t = useStrings(listsStrings);
  const { valueOf } = useFilterWording(list.state.kind);
  const [isOpen, setOpen] = useState(false);
  const [sought, setSought] = useState('');
  const isApplied = (filter: Filter): boolean => hasFilter(list.state.filters, filter);
  // A button that hides one value takes as much room as the value.
  const limit = choices.length > FIRST_VALUES + 1 ? FIRST_VALUES : choices.length;
  const first = choices.filter((choice, index) => index < limit || isApplied(choice));
  const hasFinder = isOpen && choices.length > MOST_WITHOUT_FINDER;
  const isSought = (choice: Choice): boolean =>
    !hasFinder || fold(valueOf(choice)).includes(fold(sought.trim()));
  const shown = isOpen ? choices.filter(isSought) : first;
  return (
    <Root role="group" aria-label={name}>
      {hasFinder && (
        <Finder
          label={t('findValue')}
          placeholder={t('findValue')}
          isLabelHidden
          value={sought}
          onChange={setSought}
        />
      )}
      <Values>
        {shown.map(({ count, ...filter }) => (
          <CountedCheckbox
            key={filter.value}
            label={valueOf(filter)}
            count={count}
            isSelected={isApplied(filter)}
            onChange={() => list.onChange(toggleFilter(list.state, filter))}
          />
        ))}
      </Values>
      {shown.length === 0 && (
        <Text size="meta" tone="muted">
          {t('valueNotListed', { field: choices[0]?.key })}
        </Text>
      )}
      {first.length < choices.length && (
        <TextButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('showFewer') : t('showMore', { count: choices.length - first.length })}
        </TextButton>
      )}
    </Root>
  );
}
