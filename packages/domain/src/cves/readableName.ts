const WORDS = `ADC AI AMD API ASA AWS CMS CPU CRM DB DNS ERP FTP GNU GPU HP HPE HTTP IBM IP JDK JRE
  LDAP NAS NVIDIA OS PAN PDF PHP PLC SAP SDK SMB SQL SSH SSL TLS TP UI VDB VM VPN XE XML XR ZTE
  ESXi FFmpeg FortiGate FortiOS FortiProxy FreeBSD GitHub GitLab ImageMagick iPadOS iPhone JetBrains
  macOS MediaTek MediaWiki MOVEit MySQL NetApp NetScaler OpenBSD OpenSSH OpenSSL openSUSE OpenVPN
  PostgreSQL SharePoint SolarWinds SonicWall TensorFlow tvOS vCenter visionOS VMware watchOS WebLogic
  WebSphere WordPress`;

const SPELLINGS = new Map([
  ...WORDS.split(/\s+/).map((word) => [word.toLowerCase(), word] as const),
  ...[
    'Palo Alto Networks',
    'Red Hat',
    'Trend Micro',
    'Check Point',
    'D-Link',
    'Fedora Project',
  ].map((name) => [name.toLowerCase().replace(/\W/g, ''), name] as const),
]);

/** Apple and Cisco each have a product `ios`, and one filter finds both. */
function spellingOfIos(name: string, vendor?: string): string {
  if (name === 'ios' && !vendor) return 'iOS / IOS';
  const isCiscos = /\bcisco\b|\bios[ -](?:x[er]|software)\b/i.test(`${vendor ?? ''} ${name}`);
  return isCiscos && !name.includes('for ios') ? 'IOS' : 'iOS';
}

const MINOR_WORDS = new Set(['and', 'or', 'for', 'of', 'on', 'the', 'to', 'with']);

/** A vendor's or product's key for reading: `http_server` is `HTTP Server`. */
export function readableName(key: string, vendor?: string): string {
  const name = key.replaceAll('_', ' ');
  return name.replace(/[^\s\-/(.,:)]+/g, (word, at: number) => {
    const isBetweenWords = name[at - 1] === ' ' && name[at + word.length] === ' ';
    if (isBetweenWords && MINOR_WORDS.has(word)) return word;
    if (word === 'ios') return spellingOfIos(name, vendor);
    return SPELLINGS.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1);
  });
}
