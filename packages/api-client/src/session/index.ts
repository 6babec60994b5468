export { fetchConfig, fetchSignInStep, parseConfig, signIn, signOut, verifyCode } from './calls';
export * from './queries';
