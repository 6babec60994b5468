import { untranslated } from './i18n/message';
import { modelSettings, type ModelSettings } from './modules/aiSearch/model/settings';
import { Refusal } from './refusal';

/** What the operator sets in the environment. Some of it is secret: never send or log it whole. */
export interface Config {
  readonly vendorName: string;
  readonly vendorLogoUrl: string | null;
  readonly contactEmail: string | null;
  readonly mispUrl: string | null;
  /** Where users reach the portal, with no slash at the end. Links in mail start with it. */
  readonly publicUrl: string;
  readonly smtpUrl: string | null;
  readonly mailFrom: string;
  /** The language model of AI search. */
  readonly model: ModelSettings | null;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  readonly trustedProxies: number;
  /** Where service requests go. */
  readonly deskEmail: string | null;
  /** The phone number above the emergency form. */
  readonly hotline: string | null;
  /** How long audit entries are kept. Null is for ever. */
  readonly auditDays: number | null;
}

export function urlIn(
  env: NodeJS.ProcessEnv,
  name: string,
  schemes: readonly string[],
): string | null {
  const text = env[name]?.trim();
  if (!text) return null;
  const starts = schemes.map((scheme) => `${scheme}://`);
  if (URL.canParse(text) && starts.some((start) => text.toLowerCase().startsWith(start)))
    return text;
  // The value stays out of the message, as it may hold a password.
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(`${name} must be a URL starting ${starts.join(' or ')}.`),
  );
}

function trustedProxiesIn(env: NodeJS.ProcessEnv): number {
  const text = env.FARWATCH_TRUSTED_PROXIES?.trim() || '0';
  if (/^\d$/.test(text)) return Number(text);
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(
      `FARWATCH_TRUSTED_PROXIES is the number of proxies in front of the server, not "${text}".`,
    ),
  );
}

export function wholeNumberIn(env: NodeJS.ProcessEnv, name: string, most: number): number | null {
  const text = env[name]?.trim();
  if (!text) return null;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(`${name} is a whole number from 1 to ${most}, not "${text}".`),
  );
}

export function readConfig(env: NodeJS.ProcessEnv, ownAddress = 'http://127.0.0.1:3000'): Config {
  const publicUrl = urlIn(env, 'FARWATCH_PUBLIC_URL', ['https', 'http']) ?? ownAddress;
  return {
    vendorName: env.FARWATCH_VENDOR_NAME?.trim() || 'Farwatch',
    vendorLogoUrl: env.FARWATCH_VENDOR_LOGO_URL?.trim() || null,
    contactEmail: env.FARWATCH_CONTACT_EMAIL?.trim() || null,
    mispUrl: env.FARWATCH_MISP_URL?.trim() || null,
    publicUrl: publicUrl.replace(/\/+$/, ''),
    smtpUrl: urlIn(env, 'FARWATCH_SMTP_URL', ['smtp', 'smtps']),
    mailFrom:
      env.FARWATCH_MAIL_FROM?.trim() || env.FARWATCH_CONTACT_EMAIL?.trim() || 'farwatch@localhost',
    model: modelSettings(urlIn(env, 'FARWATCH_LLM_URL', ['https', 'http']), env),
    trustedProxies: trustedProxiesIn(env),
    deskEmail: env.FARWATCH_DESK_EMAIL?.trim() || null,
    hotline: env.FARWATCH_HOTLINE?.trim() || null,
    auditDays: wholeNumberIn(env, 'FARWATCH_AUDIT_DAYS', 36_500),
  };
}
