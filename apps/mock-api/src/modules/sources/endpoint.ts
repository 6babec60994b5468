import { BUILT_INS } from './catalogue';
import type { Endpoint } from './network/request';
import type { SourceRow } from './repository';
import type { SourceSettings } from './settings';

export function defaultAddressOf({ kind }: SourceRow, settings: SourceSettings): string | null {
  return kind === 'misp' ? null : (settings.addresses[kind] ?? BUILT_INS[kind].address);
}

export function endpointOf(source: SourceRow, settings: SourceSettings): Endpoint {
  const { kind, address, token, token_header: header } = source;
  const standard = defaultAddressOf(source, settings);
  const url = new URL(address ?? standard ?? '');
  // The key is the operator's: an admin who types another address must not be sent it.
  const key = kind === 'nvd' && url.origin === new URL(standard ?? '').origin && settings.nvdKey;
  return {
    url,
    isTrusted: address === null && kind in settings.addresses,
    allowedRanges: settings.allowedRanges,
    secret: key
      ? { header: 'apiKey', value: key }
      : token
        ? { header: header ?? 'Authorization', value: token }
        : null,
  };
}

/** A file in the folder that an address names, with or without its last slash. */
export function fileUnder(folder: URL, name: string): URL {
  const url = new URL(folder);
  url.pathname = `${url.pathname.replace(/\/(?:manifest\.json)?$/, '')}/${name}`;
  return url;
}
