import { mergeCve } from '@farwatch/domain';
import type { AddressedRecord } from '../../src/sample/content/audience';
import { generateCorpus, ORGANISATIONS, SUBSCRIPTIONS, type CorpusOptions } from '../corpus';
import { call } from './call';

// Indexes made for the mix alone, straight from the generator: none of Farwatch's storing or
// tokenising has a part in the counts that it is checked against.

export const ANALYSTS_AUDIENCES = [...SUBSCRIPTIONS.slice(0, 3), ...ORGANISATIONS.slice(0, 1)];

const BULK_CHARACTERS = 5_000_000;
const keyword = { type: 'keyword' };
const date = { type: 'date' };
const newestFirst = (field: string): object => ({ 'sort.field': field, 'sort.order': 'desc' });

const INDEXES = {
  cves: {
    settings: {
      ...newestFirst('published'),
      analysis: {
        tokenizer: {
          words: { type: 'char_group', tokenize_on_chars: ['whitespace', 'punctuation'] },
        },
        analyzer: { default: { tokenizer: 'words', filter: ['lowercase'] } },
      },
    },
    mappings: {
      _source: { includes: ['cveId', 'description', 'cvssScore', 'cisaKev', 'vendors.*'] },
      properties: {
        // One field for all that a plain term searches, which is quicker than a query over five.
        text: { type: 'text', index_prefixes: { min_chars: 3, max_chars: 3 } },
        published: date,
        status: keyword,
        severity: keyword,
        vendor: keyword,
        attack_vector: keyword,
      },
    },
  },
  sightings: {
    settings: newestFirst('firstSeen'),
    mappings: {
      _source: { enabled: false },
      properties: {
        audience: keyword,
        confidence: keyword,
        country: keyword,
        sector: keyword,
        firstSeen: date,
      },
    },
  },
  iocs: {
    settings: {},
    mappings: {
      _source: { excludes: ['audience'] },
      properties: { audience: keyword, value: keyword },
    },
  },
};

function* documentsOf({
  record,
  audience: to,
}: AddressedRecord): Generator<[keyof typeof INDEXES, object]> {
  const audience = 'subscription' in to ? to.subscription : to.organisation;
  if (record.kind === 'report') {
    const { title, iocs } = record.report;
    for (const { value } of iocs as Iterable<{ value: string }>)
      yield ['iocs', { audience, value, title }];
  } else if (record.kind === 'sighting') {
    const { infectionConfidence: confidence, country, sector, firstSeen } = record.sighting;
    yield ['sightings', { audience, confidence, country, sector, firstSeen }];
  }
}

function cveDocument(parts: Parameters<typeof mergeCve>[0]): object {
  const { cveId, description, cvssScore, cisaKev, vendors, ...cve } = mergeCve(parts);
  const vendor = vendors.map((one) => one.vendor);
  const products = vendors.flatMap((one) => one.products.map(({ product }) => product));
  return {
    ...{ cveId, description, cvssScore, cisaKev, vendor },
    vendors: vendors.map(({ parsedVendor, products }) => ({
      parsedVendor,
      products: products.map(({ parsedProduct }) => ({ parsedProduct })),
    })),
    text: [cveId, description, ...vendor, ...products],
    published: cve.created,
    status: cve.status,
    severity: cve.severity,
    attack_vector: cve.attackVector,
  };
}

function* everyDocument(options: CorpusOptions): Generator<[keyof typeof INDEXES, object]> {
  let parts: Parameters<typeof mergeCve>[0] | null = null;
  for (const addressed of generateCorpus(options)) {
    const { record } = addressed;
    // A CVE's score and KEV entry come straight after it.
    if (record.kind === 'epss') continue;
    if (record.kind === 'kev') {
      parts = Object.assign({ kev: record.entry }, parts);
      continue;
    }
    if (parts) yield ['cves', cveDocument(parts)];
    parts = record.kind === 'cve' ? { nvd: record.cve } : null;
    yield* documentsOf(addressed);
  }
}

export async function loadIndexes(url: string, options: CorpusOptions): Promise<void> {
  for (const [name, { settings, mappings }] of Object.entries(INDEXES)) {
    await call('PUT', `${url}/${name}`, {
      settings: {
        ...{ number_of_shards: 1, number_of_replicas: 0, refresh_interval: -1 },
        'translog.durability': 'async',
        ...settings,
      },
      mappings: { dynamic: false, ...mappings },
    });
  }
  let bulk = '';
  const flush = async (): Promise<void> => {
    const path = '_bulk?filter_path=errors,items.*.error';
    const reply = await call<{ errors: boolean; items?: unknown[] }>(
      'POST',
      `${url}/${path}`,
      bulk,
    );
    if (reply.errors) throw new Error(`OpenSearch refused ${JSON.stringify(reply.items?.[0])}`);
    bulk = '';
  };
  for (const [index, document] of everyDocument(options)) {
    if (bulk.length > BULK_CHARACTERS) await flush();
    bulk += `{"index":{"_index":"${index}"}}\n${JSON.stringify(document)}\n`;
  }
  await flush();
  for (const step of ['_refresh', '_forcemerge?max_num_segments=1', '_refresh', '_flush'])
    await call('POST', `${url}/${Object.keys(INDEXES).join()}/${step}`);
}
