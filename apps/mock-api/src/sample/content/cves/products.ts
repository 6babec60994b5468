import type { CpeMatch } from '@farwatch/domain';

export interface Product {
  readonly vendor: string;
  readonly name: string;
  /** The CPE part: application, operating system or hardware. */
  readonly part: 'a' | 'o' | 'h';
  readonly components: readonly string[];
  /** The CPE's target software. */
  readonly runtime?: string;
}

const product = (
  vendor: string,
  name: string,
  part: Product['part'],
  components: string,
): Product => ({
  vendor,
  name,
  part,
  components: components.split(', '),
});

export const PRODUCTS = {
  browser: product(
    'Pellucidra',
    'Browser',
    'a',
    'script engine, font parser, PDF viewer, extension host',
  ),
  cms: product(
    'Oddleworth',
    'PageLoom CMS',
    'a',
    'template editor, comment form, media library, shop module',
  ),
  firewall: product(
    'Brindlegate',
    'Portcullis Firewall OS',
    'o',
    'management console, captive portal, log exporter',
  ),
  system: product(
    'Pellucidra',
    'OS',
    'o',
    'graphics driver, print service, update agent, wireless stack',
  ),
  mail: product(
    'Corvelle',
    'Mailroom Mail Server',
    'a',
    'web client, calendar service, attachment preview',
  ),
  router: product(
    'Wrenhollow',
    'HomeHub Router Firmware',
    'o',
    'set-up page, diagnostics tool, media server',
  ),
  hypervisor: product(
    'Nimbrelle',
    'Hypervane Cloud',
    'a',
    'host agent, snapshot service, virtual network card',
  ),
  vpn: product(
    'Brindlegate',
    'Drawbridge VPN',
    'a',
    'sign-in portal, desktop client, posture checker',
  ),
  transfer: product(
    'Ferrowick',
    'FileFerry Enterprise',
    'a',
    'guest upload page, audit viewer, folder API',
  ),
  builds: product(
    'Kilnworth',
    'BuildKiln',
    'a',
    'plug-in manager, artifact store, webhook handler',
  ),
  camera: product(
    'Wrenhollow',
    'Peephole Camera Firmware',
    'o',
    'video stream service, pairing service',
  ),
  remote: product('Halcyard', 'RemoteHand', 'a', 'relay service, file browser, session recorder'),
  controller: product(
    'Voltmarrow',
    'Weirmaster Firmware',
    'o',
    'engineering port, status page, logic loader',
  ),
  imaging: product('Medlarch', 'ScanVault', 'a', 'image viewer, study importer, referral portal'),
  tls: {
    ...product('Larkspindle', 'Sealwax', 'a', 'certificate parser, handshake code, session cache'),
    runtime: 'rust',
  },
  logging: product('Larkspindle', 'Tracewick', 'a', 'socket appender, layout parser'),
};

export const domainOf = ({ vendor }: Product): string => `${vendor.toLowerCase()}.example`;

export function cpeOf({ part, vendor, name, runtime = '*' }: Product, version = '*'): string {
  const names = `${vendor}:${name}`.toLowerCase().replaceAll(' ', '_');
  return `cpe:2.3:${part}:${names}:${version}:*:*:*:*:${runtime}:*:*`;
}

export function versionRange(of: Product, from: string, fixedIn: string): CpeMatch {
  return {
    uri: cpeOf(of),
    vulnerable: true,
    minVersion: from,
    minInclusive: true,
    maxVersion: fixedIn,
    maxInclusive: false,
  };
}

export function appliance({ vendor }: Product, model: string): CpeMatch {
  return { uri: cpeOf({ vendor, name: model, part: 'h', components: [] }, '-'), vulnerable: false };
}
