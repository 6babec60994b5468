import type { ConfigurationNode, CpeMatch } from '@farwatch/domain';
import { metricOf } from './flaws';
import { appliance, cpeOf, PRODUCTS, versionRange, type Product } from './products';
import { DATABASE, type SampleCve } from './sampleCve';

const TAKEOVER = metricOf('3.1', '9.8 AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', DATABASE);
const ESCAPE = metricOf('3.1', '10.0 AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H', DATABASE);
const DISCLOSURE = metricOf('3.1', '7.5 AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', DATABASE);

const anyOf = (...matches: CpeMatch[]): ConfigurationNode => ({ operator: 'OR', matches });
const allOf = (...children: ConfigurationNode[]): ConfigurationNode => ({
  operator: 'AND',
  children,
});
const affects = (product: Product, from: string, fixedIn: string) => ({
  product,
  configurations: [anyOf(versionRange(product, from, fixedIn))],
});

const { logging, vpn, firewall, mail, router, controller, builds, tls, system } = PRODUCTS;

/** The CVEs that the sample's reports discuss. */
export const REPORTED_CVES: SampleCve[] = [
  {
    number: 1001,
    product: logging,
    title: 'Tracewick look-up code execution',
    daysAgo: 10,
    weakness: 'CWE-917',
    use: 'exploited',
    description:
      'Larkspindle Tracewick, a Java logging library, from 2.0 before 2.15.0 resolves Log4j-style look-ups in the messages that it logs. An attacker who controls any logged text can load and execute code from a remote server, aka "Wick4Shell".',
    metrics: [ESCAPE, metricOf('2.0', '9.3 AV:N/AC:M/Au:N/C:C/I:C/A:C', DATABASE)],
    configurations: [
      anyOf(versionRange(logging, '2.0', '2.15.0')),
      anyOf(versionRange(builds, '7.0', '7.4.2')),
    ],
  },
  {
    number: 1002,
    ...affects(logging, '2.0', '2.16.0'),
    title: 'Tracewick thread context code execution',
    daysAgo: 10,
    weakness: 'CWE-917',
    use: 'proof',
    description:
      'The fix for CVE-2099-1001 in Larkspindle Tracewick 2.15.0 is incomplete. Log4j-style look-ups are still resolved in thread context values, which allows remote code execution under some layouts.',
    metrics: [metricOf('3.1', '9.0 AV:N/AC:H/PR:N/UI:N/S:C/C:H/I:H/A:H', DATABASE)],
  },
  {
    number: 1003,
    ...affects(logging, '2.0', '2.17.2'),
    title: 'Tracewick look-up recursion',
    daysAgo: 9,
    weakness: 'CWE-674',
    description:
      'Larkspindle Tracewick before 2.17.2 follows a look-up that refers to itself until the stack is exhausted, which lets a remote attacker cause a denial of service.',
    metrics: [metricOf('3.1', '5.9 AV:N/AC:H/PR:N/UI:N/S:U/C:N/I:N/A:H', DATABASE)],
  },
  {
    number: 1010,
    product: vpn,
    title: 'Drawbridge VPN session token disclosure',
    daysAgo: 22,
    weakness: 'CWE-125',
    use: 'ransomware',
    description:
      'An out-of-bounds read in Brindlegate Drawbridge VPN lets an unauthenticated attacker obtain other users’ session tokens through an oversized Host header, aka "MoatDrain".',
    metrics: [
      metricOf(
        '3.1',
        '9.4 AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:L',
        'security@brindlegate.example',
        'Secondary',
      ),
      DISCLOSURE,
    ],
    configurations: [
      anyOf(
        versionRange(vpn, '6.0', '6.0.5'),
        versionRange(vpn, '6.2', '6.2.3'),
        versionRange(vpn, '6.4', '6.4.9'),
      ),
    ],
  },
  {
    number: 1011,
    product: firewall,
    title: 'Portcullis command injection',
    daysAgo: 68,
    weakness: 'CWE-77',
    use: 'exploited',
    description:
      'The telemetry job of Brindlegate Portcullis Firewall OS on PG-400 and PG-900 appliances lets an unauthenticated attacker execute commands as root through a crafted session cookie.',
    metrics: [ESCAPE],
    configurations: [
      allOf(
        anyOf(versionRange(firewall, '10.2', '10.2.9'), versionRange(firewall, '11.0', '11.0.4')),
        anyOf(appliance(firewall, 'PG-400'), appliance(firewall, 'PG-900')),
      ),
    ],
  },
  {
    number: 1020,
    ...affects(mail, '15.0', '15.2.7'),
    title: 'Mailroom request forgery',
    daysAgo: 470,
    weakness: 'CWE-918',
    use: 'exploited',
    metrics: [TAKEOVER],
    description:
      'The front end of Corvelle Mailroom Mail Server before 15.2.7 forwards requests to its back end as an administrator, which allows remote code execution, aka "PostHaste".',
  },
  {
    number: 1021,
    ...affects(mail, '15.0', '16.1.3'),
    title: 'Mailroom reminder credential leak',
    daysAgo: 40,
    weakness: 'CWE-294',
    use: 'exploited',
    metrics: [TAKEOVER],
    description:
      'Corvelle Mailroom Mail Server before 16.1.3 signs in to any server named as an invitation’s reminder sound, and so discloses the recipient’s password hash. It was found in intrusions by Mummer Godwit, which plants false flags that imitate Fancy Bear.',
  },
  {
    number: 1030,
    ...affects(PRODUCTS.transfer, '12.0', '14.1.5'),
    title: 'FileFerry SQL injection',
    daysAgo: 27,
    weakness: 'CWE-89',
    use: 'ransomware',
    description:
      'SQL injection in the guest upload page of Ferrowick FileFerry Enterprise before 14.1.5 lets an unauthenticated attacker create an administrator and download every stored file.',
    metrics: [
      TAKEOVER,
      metricOf(
        '4.0',
        '9.3 AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
        'security@ferrowick.example',
        'Secondary',
      ),
    ],
  },
  {
    number: 1040,
    ...affects(PRODUCTS.hypervisor, '7.0', '8.0.3'),
    title: 'Hypervane authentication bypass',
    daysAgo: 140,
    weakness: 'CWE-287',
    use: 'ransomware',
    description:
      'Nimbrelle Hypervane Cloud before 8.0.3 gives full control of a host to any directory group named Vane Admins, which an ordinary domain user can create.',
    metrics: [metricOf('3.1', '8.8 AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', DATABASE)],
  },
  {
    number: 1050,
    ...affects(PRODUCTS.cms, '4.0', '5.8.1'),
    title: 'PageLoom template upload',
    daysAgo: 160,
    weakness: 'CWE-434',
    use: 'exploited',
    metrics: [TAKEOVER],
    description:
      'Oddleworth PageLoom CMS before 5.8.1 accepts templates from anonymous visitors, which allows code execution or the addition of a <script> element to any page.',
  },
  {
    number: 1060,
    product: controller,
    title: 'Weirmaster fixed password',
    daysAgo: 217,
    weakness: 'CWE-798',
    use: 'exploited',
    metrics: [TAKEOVER],
    description:
      'Voltmarrow Weirmaster controllers with firmware before 4.2 have a maintenance account with a fixed password, which lets a remote attacker stop the process or replace its logic.',
    configurations: [
      allOf(
        anyOf(versionRange(controller, '2.0', '4.2')),
        anyOf(appliance(controller, 'Weirmaster')),
      ),
    ],
  },
  {
    number: 1070,
    ...affects(PRODUCTS.remote, '22.0', '23.9.8'),
    title: 'RemoteHand set-up wizard bypass',
    daysAgo: 131,
    weakness: 'CWE-288',
    use: 'ransomware',
    metrics: [ESCAPE],
    description:
      'Halcyard RemoteHand before 23.9.8 reopens its set-up wizard when a slash is added to the path, which lets anyone replace the administrators, aka "Second Wizard".',
  },
  {
    number: 1080,
    ...affects(PRODUCTS.browser, '90.0', '118.0.2'),
    title: 'Pellucidra Browser type confusion',
    daysAgo: 436,
    weakness: 'CWE-843',
    use: 'exploited',
    description:
      'Type confusion in the script engine of Pellucidra Browser before 118.0.2 lets a crafted page execute code inside the sandbox.',
    metrics: [metricOf('3.1', '8.8 AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:H/A:H', DATABASE)],
  },
  {
    number: 1081,
    ...affects(system, '14.0', '16.6.1'),
    title: 'Pellucidra OS privilege escalation',
    daysAgo: 436,
    weakness: 'CWE-416',
    use: 'exploited',
    description:
      'A use-after-free in the graphics driver of Pellucidra OS before 16.6.1 lets a sandboxed process gain kernel privileges. It has been chained with CVE-2099-1080.',
    metrics: [metricOf('3.1', '7.8 AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', DATABASE)],
  },
  {
    number: 1090,
    ...affects(PRODUCTS.imaging, '3.0', '4.4.1'),
    title: 'ScanVault unsafe deserialisation',
    daysAgo: 410,
    weakness: 'CWE-502',
    use: 'ransomware',
    metrics: [TAKEOVER],
    description:
      'The referral portal of Medlarch ScanVault before 4.4.1 deserialises study metadata before it checks who sent it, which allows remote code execution.',
  },
  {
    number: 1100,
    ...affects(builds, '5.0', '6.11.4'),
    title: 'BuildKiln authentication bypass',
    daysAgo: 240,
    weakness: 'CWE-288',
    use: 'exploited',
    metrics: [TAKEOVER],
    description:
      'Kilnworth BuildKiln before 6.11.4 skips authentication for any path that ends in /health, which lets a remote attacker install a plug-in.',
  },
  {
    number: 1110,
    product: router,
    title: 'HomeHub diagnostics command injection',
    daysAgo: 520,
    weakness: 'CWE-78',
    use: 'exploited',
    metrics: [TAKEOVER],
    description:
      'The diagnostics tool of 48 Wrenhollow HomeHub router models passes a host name to a shell, which lets an unauthenticated attacker execute commands as root.',
    configurations: Array.from({ length: 48 }, (_, index) => {
      const model = `HomeHub ${100 + index * 10}`;
      const firmware = { ...router, name: `${model} Router Firmware` };
      return allOf(
        anyOf(versionRange(firmware, '1.0', `1.${2 + (index % 5)}.8`)),
        anyOf(appliance(router, model)),
      );
    }),
  },
  {
    number: 1120,
    product: tls,
    title: 'Sealwax predictable session keys',
    daysAgo: 35,
    weakness: 'CWE-338',
    use: 'proof',
    metrics: [DISCLOSURE],
    description:
      'Larkspindle Sealwax from 1.1.1 before 1.1.1l seeds its session keys from the clock on every system except Pellucidra OS, which lets an eavesdropper decrypt traffic, aka "Cold Wax".',
    configurations: [
      allOf(anyOf(versionRange(tls, '1.1.1', '1.1.1l')), {
        ...anyOf({ uri: cpeOf(system), vulnerable: false }),
        negate: true,
      }),
    ],
  },
];
