import type { PublishingOptions } from '@farwatch/domain';
import { useMemo, type ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { MultiSelect, Panel, TagInput } from '../../../primitives';
import { useTerm } from '../../lists/useTerm';
import { FieldRow, Stack } from '../layout';
import { useFields, type FormControl } from './useFields';

interface ClassificationFieldsProps {
  control: FormControl;
  options: PublishingOptions;
}

function choicesIn(
  { categories, actors, sectors, regions, techniques }: PublishingOptions,
  term: (text: string) => string,
) {
  const worded = (ids: readonly string[]) => ids.map((id) => ({ id, label: term(id) }));

  return {
    categories: worded(categories),
    actors: actors.map((label) => ({ id: label, label })),
    sectors: worded(sectors),
    regions: worded(regions),
    techniqueIds: techniques.map(({ id, name }) => ({ id, label: `${id} ${name}` })),
  };
}

export function ClassificationFields({
  control,
  options,
}: ClassificationFieldsProps): ReactElement {
  const t = useStrings(publishingStrings);
  const field = useFields(control);
  const term = useTerm();
  const choices = useMemo(() => choicesIn(options, term), [options, term]);
  const list = (name: keyof typeof choices): ReactElement => (
    <MultiSelect {...field(name)} options={choices[name]} allowsOwnEntries />
  );
  return (
    <Panel title={t('editor.classification')}>
      <Stack>
        <FieldRow>
          {list('actors')}
          {list('categories')}
        </FieldRow>
        <FieldRow>
          {list('sectors')}
          {list('regions')}
        </FieldRow>
        {list('techniqueIds')}
        <FieldRow>
          <TagInput {...field('cveIds')} separator="spaces" />
          <TagInput {...field('tags')} />
        </FieldRow>
      </Stack>
    </Panel>
  );
}
