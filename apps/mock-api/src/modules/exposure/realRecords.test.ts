import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runImport } from '../../import/runImport';
import { feedPath, lacksFeeds } from '../../testing/feeds';
import { PUBLIC, TestServer } from '../../testing/testServer';
import { checkExposure } from './checkExposure';

describe.skipIf(lacksFeeds)('exposure to real CVEs', () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await TestServer.start();
    const paths = [
      'nvd/per-cve',
      'nvd/api-2.0/CVE-2021-44228.json',
      'cve5/vulnrichment/CVE-2024-3400.json',
      'nvd/legacy-1.1/nvdcve-1.1-2014.json.gz',
    ];
    await runImport(
      server.installation,
      paths.map((path) => feedPath(path)),
      PUBLIC,
    );
  }, 120_000);
  afterAll(() => server.stop());

  it.each([
    ['CVE-2021-44228', 'a:apache:log4j:2.14.1', 'IN_RANGE'],
    ['CVE-2021-44228', 'a:apache:log4j:2.0:beta9', 'IN_RANGE'],
    ['CVE-2021-44228', 'a:apache:log4j:2.12.2', undefined],
    ['CVE-2021-44228', 'a:apache:log4j:*', 'NO_VERSION'],
    ['CVE-2014-0160', 'a:openssl:openssl:1.0.1f', 'IN_RANGE'],
    ['CVE-2014-0160', 'a:openssl:openssl:1.0.1g', undefined],
    ['CVE-2017-0144', 'o:microsoft:windows_7:-:sp1', 'MAY_BE_BUNDLED'],
    ['CVE-2017-0144', 'a:microsoft:server_message_block:1.0', 'UNKNOWN_PLATFORM'],
    ['CVE-2023-4966', 'a:citrix:netscaler_gateway:13.1-48.47', 'IN_RANGE'],
    ['CVE-2023-4966', 'a:citrix:netscaler_gateway:13.1-49.15', undefined],
    ['CVE-2024-3400', 'o:paloaltonetworks:pan-os:10.2.9', 'UNCONFIRMED'],
    ['CVE-2024-3400', 'o:paloaltonetworks:pan-os:10.2.9:h1', undefined],
    ['CVE-2024-3400', 'o:paloaltonetworks:pan-os:10.1.3', undefined],
  ])('%s on %s is %s', async (cveId, product, reason) => {
    const found = await checkExposure(server.installation.db, [`cpe:2.3:${product}`]);
    expect(found.find((one) => one.cveId === cveId)?.reason).toBe(reason);
  });
});
