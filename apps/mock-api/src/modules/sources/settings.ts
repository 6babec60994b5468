import { BUILT_IN_SOURCES, type BuiltInSource } from '@farwatch/domain';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { parseRanges, type Range } from './network/addressGuard';

/** What the operator sets for sources. It holds a secret, and so is no part of `Config`. */
export interface SourceSettings {
  readonly addresses: Partial<Record<BuiltInSource, string>>;
  readonly nvdKey: string | null;
  readonly allowedRanges: readonly Range[];
}

export function readSourceSettings(env: NodeJS.ProcessEnv): SourceSettings {
  const addresses: SourceSettings['addresses'] = {};
  for (const source of BUILT_IN_SOURCES) {
    const variable = `FARWATCH_${source.toUpperCase()}_URL`;
    const address = env[variable]?.trim();
    if (!address) continue;
    if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
      throw new Refusal(
        'BAD_USER_INPUT',
        untranslated(`${variable} must be an http:// or https:// address.`),
      );
    addresses[source] = address;
  }
  return {
    addresses,
    nvdKey: env.FARWATCH_NVD_API_KEY?.trim() || null,
    allowedRanges: parseRanges(env.FARWATCH_SOURCES_ALLOW_PRIVATE ?? ''),
  };
}
