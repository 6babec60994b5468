export { fetchConfig, parseConfig, signIn, signOut } from './calls';
export * from './queries';
