import type { PersonalName } from '@farwatch/domain';

/** One line, without the controls that would reorder the text around it. Empty becomes null. */
function tidyName(name: string | undefined): string | null | undefined {
  if (name === undefined) return undefined;
  const plain = name.replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '');
  return plain.replace(/[\p{Cc}\s]+/gu, ' ').trim() || null;
}

/** A name that is not given stays undefined, which an update leaves alone. */
export function nameColumns({
  firstName,
  surname,
}: Partial<PersonalName>): Record<'first_name' | 'surname', string | null | undefined> {
  return { first_name: tidyName(firstName), surname: tidyName(surname) };
}
