import type { PublishingOptions } from '@farwatch/domain';
import { useMemo, type ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { MultiSelect, Panel, TagInput } from '../../../primitives';
import { FieldRow, Stack } from '../layout';
import { useFields, type FormControl } from './useFields';

interface ClassificationFieldsProps {
  control: FormControl;
  options: PublishingOptions;
}

function choicesIn({ categories, actors, sectors, regions, techniques }: PublishingOptions) {
  const plain = (labels: readonly string[]) => labels.map((label) => ({ id: label, label }));
  return {
    categories: plain(categories),
    actors: plain(actors),
    sectors: plain(sectors),
    regions: plain(regions),
    techniqueIds: techniques.map(({ id, name }) => ({ id, label: `${id} ${name}` })),
  };
}

export function ClassificationFields({
  control,
  options,
}: ClassificationFieldsProps): ReactElement {
  const t = useStrings(publishingStrings);
  const field = useFields(control);
  const choices = useMemo(() => choicesIn(options), [options]);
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
