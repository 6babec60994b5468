import type { Generated } from 'kysely';

export interface AiSearchTables {
  /** A user with no row has not decided. */
  ai_consents: { user_id: number; is_given: 0 | 1; decided_at: string };
  ai_feedback: {
    id: Generated<number>;
    public_id: string;
    user_id: number;
    ref_id: string;
    question: string;
    answer: string;
    /** JSON. */
    source_titles: string;
    is_helpful: 0 | 1;
    comment: string;
    given_at: string;
  };
}
