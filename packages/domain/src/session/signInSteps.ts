export const SIGN_IN_STEPS = ['password', 'code', 'enrolment', 'done'] as const;
/** What the server wants next. */
export type SignInStep = (typeof SIGN_IN_STEPS)[number];
