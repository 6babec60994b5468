import { clearFilters, isEverything, isFiltered } from '@farwatch/domain';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { listsStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { Button } from '../../../primitives';
import type { ListControl } from '../listControl';

/** Tells a search that matches nothing from a list that holds nothing. */
export function NoResults({ list: { state, onChange } }: { list: ListControl }): ReactElement {
  const t = useStrings(listsStrings);
  const title = t(state.kind === 'cves' ? 'empty.noCve' : 'empty.noMatch');
  if (isFiltered(state)) {
    const action = (
      <Button onPress={() => onChange(clearFilters(state))}>{t('clearFilters')}</Button>
    );
    return <EmptyState title={title} description={t('empty.filteredHint')} action={action} />;
  }
  if (!isEverything(state.term)) return <EmptyState title={title} description={t('empty.hint')} />;
  return <EmptyState icon={<Inbox />} title={state.kind === 'cves' ? title : t('empty.nothing')} />;
}
