import { describe, expect, it } from 'vitest';
import { readProducts } from './productFile';

describe('a product file', () => {
  it.each([
    ['clean', 'vendor,product,version\nAcme,App,1.10\n'],
    [
      'with semicolons, a mark and a title',
      '\ufeffInventory;;\r\n\r\nVERSION;Product Name;Vendor\r\n1,10; App ;Acme\r\n',
    ],
    [
      'in UTF-16',
      Buffer.from('\ufeffVendor\tProduct\tVersion\r\nAcme\tApp\t="1.10"\r\n', 'utf16le'),
    ],
    [
      'as CycloneDX',
      JSON.stringify({
        bomFormat: 'CycloneDX',
        components: [
          {
            type: 'file',
            name: 'a.txt',
            components: [{ group: 'Acme', name: 'App', version: '1.10' }],
          },
        ],
      }),
    ],
    [
      'as SPDX',
      JSON.stringify({
        spdxVersion: 'SPDX-2.3',
        packages: [{ name: 'x', externalRefs: [{ referenceLocator: 'pkg:maven/Acme/App@1.10' }] }],
      }),
    ],
  ])('reads the same %s', async (_, content) => {
    expect(await readProducts(content)).toEqual([{ vendor: 'Acme', name: 'App', version: '1.10' }]);
  });

  it.each([
    ['product,version\nApp,1,2,3', /line 2.*4 cells/],
    ['App\ncpe:2.3:a:acme', /line 2.*cpe:2\.3:a:acme/],
    ['{"bomFormat":', /not valid JSON/],
    ['{}', /not a CycloneDX or SPDX/],
    ['<bom/>', /Save it as CSV/],
  ])('names what is wrong with %j', async (content, message) => {
    await expect(readProducts(content)).rejects.toThrow(message);
  });
});
