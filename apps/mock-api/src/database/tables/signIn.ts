export type LinkKind = 'invitation' | 'reset';

/** Something that a user holds by knowing a secret, of which only the hash is kept. */
interface Held {
  token_hash: string;
  user_id: number;
  expires_at: string;
}

export interface SignInTables {
  one_time_links: Held & { kind: LinkKind };
  /** For making the first admin. Each server prints its own. */
  setup_links: Omit<Held, 'user_id'>;
  /** The password was right, and the code is still to come. */
  sign_in_challenges: Held;
  /** A browser that has signed in before, and so has its own allowance of attempts. */
  known_browsers: Held;
  /** A key that has been shown, and that no code has confirmed yet. */
  two_factor_enrolments: Held & { secret: string };
  /** A user with a row has two-factor on. `last_step` is that of the last code accepted. */
  two_factor_keys: { user_id: number; secret: string; last_step: number; enabled_at: string };
  recovery_codes: { user_id: number; salt: string; code_hash: string };
}
