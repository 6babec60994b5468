import {
  CVE_SEARCH_OPTIONS,
  fieldSearchOf,
  isEverything,
  refineList,
  termOfFieldSearch,
} from '@farwatch/domain';
import { useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { cveListStrings, useStrings } from '../../../i18n';
import { Button, Select, TextField } from '../../../primitives';
import type { ListControl } from '../../lists/listControl';

const Form = styled.form`
  display: flex;
  flex: 1 1 400px;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--fw-space-8);

  > div:first-of-type {
    flex: 0 1 min(176px, 35%);
  }

  > div:last-of-type {
    flex: 1 1 96px;
    min-inline-size: 0;
  }
`;

export function FieldSearchForm({
  list: { state, onChange },
}: {
  list: ListControl;
}): ReactElement {
  const t = useStrings(cveListStrings);
  const [search, setSearch] = useState(fieldSearchOf(state.term));
  const [isTooShort, setTooShort] = useState(false);
  const [followed, setFollowed] = useState(state.term);
  if (followed !== state.term) {
    setFollowed(state.term);
    setSearch(fieldSearchOf(state.term));
    setTooShort(false);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const isRefused = !isEverything(search.text) && search.text.trim().length < 2;
    setTooShort(isRefused);
    if (!isRefused) onChange(refineList(state, { term: termOfFieldSearch(search) }));
  }

  return (
    <Form onSubmit={submit}>
      <Select
        label={t('search.field')}
        isLabelHidden
        options={CVE_SEARCH_OPTIONS.map((id) => ({ id, label: t(`search.fields.${id}`) }))}
        value={search.field}
        onChange={(field) => setSearch({ ...search, field })}
      />
      <TextField
        label={t('search.text')}
        isLabelHidden
        placeholder={t(`search.examples.${search.field}`)}
        autoComplete="off"
        errorMessage={isTooShort ? t('search.tooShort') : undefined}
        value={search.text}
        onChange={(text) => setSearch({ ...search, text })}
      />
      <Button type="submit">{t('search.submit')}</Button>
    </Form>
  );
}
