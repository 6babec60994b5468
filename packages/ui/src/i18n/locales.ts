/** The languages that this package has strings for. The first is the default. */
export const LOCALES: readonly [string, ...string[]] = ['en-US'];
