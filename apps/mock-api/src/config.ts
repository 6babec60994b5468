/** What the operator sets in the environment. */
export interface Config {
  readonly vendorName: string;
  readonly vendorLogoUrl: string | null;
  readonly contactEmail: string | null;
  readonly mispUrl: string | null;
}

export function readConfig(env: NodeJS.ProcessEnv): Config {
  return {
    vendorName: env.FARWATCH_VENDOR_NAME || 'Farwatch',
    vendorLogoUrl: env.FARWATCH_VENDOR_LOGO_URL || null,
    contactEmail: env.FARWATCH_CONTACT_EMAIL || null,
    mispUrl: env.FARWATCH_MISP_URL || null,
  };
}
