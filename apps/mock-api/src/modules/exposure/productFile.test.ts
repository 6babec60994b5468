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
    ['with German headings', 'Hersteller;Produkt;Version;\nAcme;App;1.10;'],
    ['beside a host', 'Name,Software Title,Version Number,Publisher\nhost1,App,1.10,Acme'],
    [
      'as PowerShell prints it',
      '\nDisplayName DisplayVersion Publisher\n----------- -------------- ---------\nApp         1.10           Acme\n',
    ],
    ['as wmic prints it', 'Name  Vendor  Version  \r\r\nApp   Acme    1.10     \r\r\n'],
    ['in Markdown', '| Vendor | Product | Version |\n|---|:---|---|\n| Acme | App | 1.10 |'],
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
    '1. Acme\u00a0App 1.10\r\n\x1a',
    'sep=;\nAcme;App;1,10;;',
    'Acme\tApp\t1.10',
    '"Acme","App",="1.10",',
    'Acme App | 1.10',
    '1.10,Acme App',
  ])('reads %j, which has no header', async (content) => {
    expect(await readProducts(content)).toEqual([{ name: 'Acme App', version: '1.10' }]);
  });

  it.each([
    'Software inventory',
    'Acme software list 2024\n',
    'Products;;\n;;',
    'Installed on the web servers:',
    'Our applications\n=====\nExported by Jo, 2024-03-01 10:15',
    'Stand;01.03.2024',
  ])('passes over the title %j above a list without a header', async (title) => {
    expect(await readProducts(`${title}\nApp;1.10\nTool`)).toEqual([
      { name: 'App', version: '1.10' },
      { name: 'Tool' },
    ]);
  });

  it.each(['Jira Software', 'OCS Inventory', 'nginx;', 'Software Inventory 2.1\n'])(
    'keeps %j as the first product',
    async (first) => {
      const apart = first.includes(';') ? ';' : ' ';
      expect(await readProducts(`${first}\nApp${apart}1\nTool${apart}2`)).toHaveLength(3);
    },
  );

  it.each([
    'Quillfeather Ltd\n\nApp 1.10\nTool 2',
    'Quillfeather Ltd\nApp,1.10\nTool,2',
    'Quillfeather Ltd;;\nAcme;App;1.10\nAcme;Tool;2',
    'Quillfeather Ltd\nSoftware inventory\nApp 1.10',
  ])('does not guess whether %j begins with a title', (content) =>
    expect(readProducts(content)).rejects.toThrow('Line 1, "Quillfeather Ltd", may be a title'),
  );

  it('takes a placeholder as no version, and leaves real versions alone', async () => {
    const versions = ['10 Pro', '1-beta', '15.01.2044', '2099-03-14', 'v01.02.2003'];
    const drafts = await readProducts(['Product,Version', 'n/a', ...versions].join('\nApp,'));
    expect(drafts.map(({ version }) => version)).toEqual([undefined, ...versions]);
  });

  it.each(['01. Okt', '1-Oct', 'Feb-49', '1/2/2003', '01.02.2003', '1,2E+05'])(
    'refuses the version %s, which a spreadsheet made',
    (version) =>
      expect(readProducts(`Product;Version\nApp;${version}`)).rejects.toThrow(
        `line 2, a spreadsheet seems to have turned the version into "${version}"`,
      ),
  );

  it.each([
    ['Tuote;Version\nApp;1.10', /Line 1 has several columns/],
    ['host1,Acme,App,1.10', /Line 1 has several columns/],
    ['// exported\n{"bomFormat":"CycloneDX"}', /not valid JSON/],
    ['product,version\nApp,1,2,3', /line 2.*4 cells/],
    ['App\ncpe:2.3:a:acme', /line 2.*cpe:2\.3:a:acme/],
    ['{"bomFormat":', /not valid JSON/],
    ['{}', /not a CycloneDX or SPDX/],
    [Buffer.from('Product\n\xdf\xed\xe4\xe5\xea\xf1', 'latin1'), /save it as UTF-8/],
    ['<bom/>', /Save it as CSV/],
  ])('names what is wrong with %j', async (content, message) => {
    await expect(readProducts(content)).rejects.toThrow(message);
  });
});
