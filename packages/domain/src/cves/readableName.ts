const WORDS = `ADC AI AMD API ASA AWS CMS CPU CRM DB DNS ERP FTP GNU GPU HP HPE HTTP IBM IP JDK JRE
  LDAP NAS NVIDIA OS PAN PDF PHP PLC SAP SDK SMB SQL SSH SSL TLS TP UI VDB VM VPN XE XML XR ZTE
  ESXi FFmpeg FortiGate FortiOS FortiProxy FreeBSD GitHub GitLab ImageMagick iPadOS iPhone JetBrains
  macOS MediaTek MediaWiki MOVEit MySQL NetApp NetScaler OpenBSD OpenSSH OpenSSL openSUSE OpenVPN
  PostgreSQL SharePoint SolarWinds SonicWall TensorFlow tvOS vCenter VMware watchOS WebLogic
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

/** A vendor's or product's key for reading: `http_server` is `HTTP Server`. */
export function readableName(key: string): string {
  return key
    .replaceAll('_', ' ')
    .replace(
      /[^\s\-/(.,:]+/g,
      (word) => SPELLINGS.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1),
    );
}
