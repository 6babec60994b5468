import type {
  CveSavedSearchReply,
  SavedSearch as SavedSearchView,
  SavedSearchReply,
} from '@farwatch/api-client/contract';
import {
  isDefaultSearch,
  savedSearchCategory,
  savedSearchType,
  type SavedSearch,
} from '@farwatch/domain';
import type { Viewer } from '../accounts/viewer';
import { argumentsOf } from './criteria';

// The one model, in each of the three spellings that the API has for it.

type MaybeCounted = SavedSearch & { readonly totalMatch?: number | null };

export function toView(search: MaybeCounted): SavedSearchView {
  return {
    ...argumentsOf(search),
    id: search.id,
    searchName: search.name,
    category: savedSearchCategory(search),
    type: savedSearchType(search),
    isDefault: isDefaultSearch(search),
    isSystem: search.isSystem,
    totalMatch: search.totalMatch ?? null,
    notifyOnIngest: search.notifyOnIngest,
  };
}

export function toReply(search: MaybeCounted): SavedSearchReply {
  const { searchTerm, filter, dateValue, startDateTime, endDateTime } = argumentsOf(search);
  return {
    id: search.id,
    type: savedSearchType(search),
    is_system: search.isSystem,
    notify_on_ingest: search.notifyOnIngest,
    search_name: search.name,
    search_term: searchTerm,
    date_value: dateValue,
    start_date_time: startDateTime,
    end_date_time: endDateTime,
    filter,
    total_match: search.totalMatch ?? null,
  };
}

export function toCveReply(search: MaybeCounted, viewer: Viewer): CveSavedSearchReply {
  const { id, ...reply } = toReply(search);
  return { ref_id: id, user_id: viewer.publicId, is_default: isDefaultSearch(search), ...reply };
}
