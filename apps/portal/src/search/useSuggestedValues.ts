import { useValueSuggestions } from '@farwatch/api-client';
import { findField, permittedSections, type FacetValue, type SearchScope } from '@farwatch/domain';
import type { ValuePrefix } from '@farwatch/ui';
import { useSession } from '../session/useSession';
import { useAfterPause } from '../shell/useAfterPause';

const TYPING_PAUSE_MS = 100;

/** Values for the field that is being typed, asked for once the typing pauses. */
export function useSuggestedValues(
  scope: SearchScope,
  typed: ValuePrefix | null,
): readonly FacetValue[] {
  const asked = useAfterPause(typed, TYPING_PAUSE_MS);

  const { field = '', prefix = '' } = asked ?? {};
  const sections = permittedSections(useSession().ability).filter(
    (section) => (scope === 'all' || scope === section) && findField(section, field)?.isFacet,
  );
  const { data } = useValueSuggestions(
    { sections, field, prefix },
    { enabled: sections.length > 0 },
  );
  return data && data.field === typed?.field && asked ? data.values : [];
}
