import { paths, reportPath } from '../navigation/paths';
import type { Publication, PublicationQuery } from './publication';
import type { ReportAudience } from './reportForm';

export function publicationsPath({ state, term, page }: Partial<PublicationQuery> = {}): string {
  const given = [
    state && state !== 'published' && `state=${state}`,
    term && `term=${encodeURIComponent(term)}`,
    page && page > 1 && `page=${page}`,
  ].filter(Boolean);
  return given.length > 0 ? `${paths.publishing}?${given.join('&')}` : paths.publishing;
}

/** Where a report is edited. */
export function publicationPath(id: string): string {
  return `${paths.publishing}/${encodeURIComponent(id)}`;
}

/** Where the user reads it, if they can. */
export function readerPathOf(
  { id, isReadable }: Pick<Publication, 'id' | 'isReadable'>,
  { organisationIds }: ReportAudience,
): string | undefined {
  return isReadable ? reportPath(id, organisationIds.length > 0) : undefined;
}
