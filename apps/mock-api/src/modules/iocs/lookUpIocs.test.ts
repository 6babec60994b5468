import { afterAll, beforeAll, expect, it } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';

const MD5 = '0123456789abcdef0123456789abcdef';
let server, customer;
beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Ours');
  await server.addOrganisation('Theirs');
  customer = await server.caller('CNTNT', 'Ours');
  await server.store([
    report('Known', {
      iocs: [
        MD5,
        '192.0.2.7',
        '2001:db8::190',
        '2001:db8:a::/48',
        'evil.example',
        'https://s.example/AbC',
        'Global\\mtx',
      ],
    }),
    {
      kind: 'warninglist',
      place: '',
      version: '',
      list: {
        name: 'Docs',
        description: '',
        matching: 'cidr',
        attributeTypes: [],
        entries: ['192.0.2.0/24'],
      },
    },
  ]);
  await server.store([report('Paid', { iocs: ['paid.example', '203.0.113.0/24'] })], {
    subscription: 'Gold',
  });
  await server.store([report('Secret', { iocs: ['secret.example'] })], { organisation: 'Theirs' });
});
afterAll(() => server.stop());

const lookUp = async (text) =>
  (
    await customer.get(
      'query ($text: String!) { lookUpIocs(text: $text) { original status warnings matches { title reason } } }',
      { text },
    )
  ).map(({ original, status, warnings, matches }) =>
    [original, status, ...matches.map(({ reason }) => reason), ...warnings].join(' '),
  );
const search = (term) =>
  customer.get(
    `query ($term: String) { federatedSearch(searchTerm: $term, searchEndpoints: [iocs]) { iocs { totalCount
      content { signature subscribed title info link date report_id priority confidence actors { actorTag } } } } }`,
    { term },
  );

it.each([
  [
    `${MD5.toUpperCase()} 198.51.100.9 nope.example`,
    [`${MD5.toUpperCase()} MATCHED EXACT`, '198.51.100.9 UNKNOWN', 'nope.example UNKNOWN'],
  ],
  ['192.0.2[.]7, 192.0.2.8', ['192.0.2[.]7 MATCHED EXACT Docs', '192.0.2.8 BENIGN Docs']],
  ['2001:0DB8:0:0:0:0:0:0190', ['2001:0DB8:0:0:0:0:0:0190 MATCHED EXACT']],
  ['2001:db8:b::1 2001:db8:a::1', ['2001:db8:b::1 UNKNOWN', '2001:db8:a::1 MATCHED INSIDE_RANGE']],
  [
    'hxxps[://]evil[.]example/x a.evil.example',
    ['hxxps[://]evil[.]example/x MATCHED URL_HOST', 'a.evil.example MATCHED PARENT_DOMAIN'],
  ],
  [
    'HTTPS://S.Example/AbC https://s.example/abc',
    ['HTTPS://S.Example/AbC MATCHED EXACT', 'https://s.example/abc UNKNOWN'],
  ],
  [
    'paid.example secret.example 192.0.2.010',
    ['paid.example OUTSIDE_SUBSCRIPTION', 'secret.example UNKNOWN', '192.0.2.010 INVALID'],
  ],
])('accounts for %s', async (text, expected) => {
  expect(await lookUp(text)).toEqual(expected);
});

it('tells nothing of an unsubscribed report but that it holds the indicator', async () => {
  const nothing = {
    title: null,
    info: null,
    link: null,
    date: null,
    report_id: null,
    priority: null,
    confidence: null,
    actors: [],
  };
  expect((await search('203.0.113.5 secret.example')).iocs.content).toEqual([
    { signature: '203.0.113.5', subscribed: false, ...nothing },
  ]);
});

it('matches wildcards in readable reports only, and other types by exact value', async () => {
  const signatures = async (term) =>
    (await search(term)).iocs.content.map(({ signature }) => signature);
  expect(await signatures('*.example')).toEqual(['evil.example']);
  expect(await signatures('*example* AND NOT https://*')).toEqual(['evil.example']);
  expect(await signatures('Global\\mtx')).toEqual(['Global\\mtx']);
  expect(await signatures('_*')).toEqual([]);
});
