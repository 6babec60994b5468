export const CVE_CATEGORIES = [
  'Cloud',
  'Open-Source Libraries',
  'Web Applications',
  'Firewall',
  'VPN',
  'Router',
  'Enterprise',
  'Email',
  'Internet of Things',
] as const;
export type CveCategory = (typeof CVE_CATEGORIES)[number];

/**
 * A rule holds when one vulnerable product meets all of its conditions. `vendor`, `product` and
 * `targetSoftware` are comma-separated phrases, of which the name must hold one as whole words.
 */
export interface CategoryRule {
  readonly category: CveCategory;
  /** CPE parts, such as `oh`. */
  readonly parts?: string;
  readonly vendor?: string;
  readonly product?: string;
  readonly targetSoftware?: string;
  readonly weaknesses?: readonly string[];
}

export const CATEGORY_RULES: readonly CategoryRule[] = [
  {
    category: 'Cloud',
    product: `cloud, aws, azure, kubernetes, openshift, openstack, docker, containerd, runc, istio,
      cloudstack, terraform, rancher, helm, argo cd`,
  },
  { category: 'Cloud', vendor: 'openstack, kubernetes, cloudfoundry, docker, aws, cloudflare' },
  {
    category: 'Open-Source Libraries',
    product: `log4j, log4j2, openssl, gnutls, wolfssl, mbed tls, glibc, zlib, xz, curl, libcurl,
      libxml2, libxslt, libpng, libtiff, libwebp, libvpx, libssh, libssh2, libarchive, libexpat,
      libgcrypt, libav, ffmpeg, imagemagick, graphicsmagick, freetype, openjpeg, poppler, sqlite,
      pcre, jackson databind, xstream, struts, spring framework, jquery, lodash, protobuf, netty,
      tensorflow, pillow, django, rails`,
  },
  { category: 'Open-Source Libraries', vendor: 'apache', product: 'commons' },
  { category: 'Open-Source Libraries', targetSoftware: 'node js, python, ruby, rust, go, perl' },
  {
    category: 'Web Applications',
    product: `wordpress, drupal, joomla, magento, typo3, moodle, mediawiki, phpmyadmin, prestashop,
      cms, confluence, jira, gitlab, jenkins, sharepoint, coldfusion, roundcube, webmail`,
  },
  { category: 'Web Applications', targetSoftware: 'wordpress, drupal, joomla, typo3, magento' },
  // Cross-site scripting, SQL injection, request forgery and open redirects.
  { category: 'Web Applications', weaknesses: ['CWE-79', 'CWE-89', 'CWE-352', 'CWE-601'] },
  {
    category: 'Firewall',
    product: `firewall, firewalls, pan os, fortios, fortigate, fortiweb, sonicos, firepower, asa,
      adaptive security appliance, pfsense, opnsense, fireware, firebox, screenos, sfos, usg`,
  },
  {
    category: 'VPN',
    product: `vpn, sslvpn, openvpn, wireguard, strongswan, libreswan, netscaler gateway, anyconnect,
      globalprotect, connect secure, secure mobile access, forticlient`,
  },
  { category: 'VPN', vendor: 'citrix', product: 'gateway' },
  { category: 'Router', product: 'router, routers, routeros, junos, openwrt, dd wrt, vigor' },
  { category: 'Router', vendor: 'cisco', product: 'ios, nx os' },
  { category: 'Router', vendor: 'dlink, d link', product: 'dir, dsl, dsr, dwr' },
  { category: 'Router', vendor: 'tenda, totolink, linksys, draytek, mikrotik' },
  { category: 'Router', vendor: 'netgear, tp link', parts: 'oh' },
  {
    category: 'Enterprise',
    product: `enterprise, exchange server, sharepoint, windows server, sql server, active directory,
      dynamics, weblogic, websphere, peoplesoft, e business suite, vcenter, esxi, confluence, jira,
      netweaver, manageengine, moveit, netscaler, big ip, erp, crm`,
  },
  { category: 'Enterprise', vendor: 'sap, servicenow, solarwinds, ivanti, veeam, splunk' },
  {
    category: 'Email',
    product: `mail, email, webmail, exchange server, outlook, thunderbird, exim, postfix, sendmail,
      dovecot, zimbra, roundcube, squirrelmail, mailman, fortimail, smtp, imap, domino, mdaemon`,
  },
  { category: 'Email', vendor: 'zimbra, roundcube' },
  {
    category: 'Internet of Things',
    product: 'iot, camera, cameras, nvr, dvr, doorbell, thermostat, smart home, smart plug, zigbee',
  },
  { category: 'Internet of Things', vendor: 'hikvision, dahua, dahuasecurity, foscam, reolink' },
  { category: 'Internet of Things', vendor: 'dlink, d link', product: 'dcs' },
];
