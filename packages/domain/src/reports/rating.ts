/** A rating is a whole number of stars from 1 up to this. */
export const MAX_RATING = 5;
export const MAX_FEEDBACK_LENGTH = 2000;

export interface ReaderRating {
  readonly rating: number;
  readonly feedback: string | null;
  readonly date: string;
  readonly email: string;
  readonly organisationName: string;
}
