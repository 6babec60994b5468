import { findField, SEARCH_SECTIONS, type QueryScope } from '@farwatch/domain';
import { searchStrings, useStrings, type StringKey } from '../../i18n';

/** A field that means something else in each section has a description of its own in scope All. */
export function useFieldDescription(): (scope: QueryScope, name: string) => string {
  const t = useStrings(searchStrings);
  const describe = (scope: QueryScope, name: string): string => {
    const table = scope === 'myReports' ? 'reports' : scope;
    const owner = scope === 'all' && SEARCH_SECTIONS.find((section) => findField(section, name));
    return t(`fields.${table}.${name}` as StringKey<'search'>, {
      defaultValue: owner ? describe(owner, name) : '',
    });
  };
  return describe;
}
