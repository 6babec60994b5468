const [id, when, url] = ['CVE-2099-0001', '2099-01-02T10:15:00.000Z', 'https://acme.example/fix'];
const cpe = 'cpe:2.3:a:acme:hub:*:*:*:*:*:*:*:*';
const english = [{ lang: 'en', value: 'A flaw in Hub, aka Hubbub.' }];
const cvss = {
  version: '3.1',
  baseScore: 9.8,
  vectorString: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
};
const stix = (name: string, more: object): object => ({
  type: name,
  id: `${name}--1`,
  created: when,
  modified: when,
  ...more,
});

/** One invented file of each JSON format. */
export const SOUND_JSON: Record<string, object> = {
  'nvd2.json': {
    vulnerabilities: [
      {
        cve: {
          id,
          published: when,
          lastModified: when,
          vulnStatus: 'Analyzed',
          descriptions: english,
          metrics: { cvssMetricV31: [{ source: 'nvd@nist.gov', type: 'Primary', cvssData: cvss }] },
          weaknesses: [{ description: [{ lang: 'en', value: 'CWE-79' }] }],
          references: [{ url, tags: ['Patch'] }],
          configurations: [
            {
              operator: 'AND',
              nodes: [
                {
                  operator: 'OR',
                  cpeMatch: [{ vulnerable: true, criteria: cpe, versionEndExcluding: '2.0' }],
                },
              ],
            },
          ],
        },
      },
    ],
  },
  'nvd1.json': {
    CVE_Items: [
      {
        cve: {
          CVE_data_meta: { ID: id },
          description: { description_data: english },
          references: { reference_data: [{ url }] },
        },
        configurations: {
          nodes: [
            { operator: 'OR', children: [], cpe_match: [{ vulnerable: true, cpe23Uri: cpe }] },
          ],
        },
        impact: { baseMetricV3: { cvssV3: cvss } },
        publishedDate: when,
        lastModifiedDate: when,
      },
    ],
  },
  'cve5.json': {
    dataType: 'CVE_RECORD',
    dataVersion: '5.1',
    cveMetadata: { cveId: id, state: 'PUBLISHED', datePublished: when, dateUpdated: when },
    containers: {
      cna: {
        providerMetadata: { shortName: 'acme' },
        descriptions: english,
        metrics: [{ cvssV3_1: cvss }],
        references: [{ url }],
        affected: [
          {
            vendor: 'Acme',
            product: 'Hub',
            cpes: [cpe],
            versions: [
              {
                version: '1',
                lessThan: '2',
                status: 'affected',
                changes: [{ at: '1.5', status: 'unaffected' }],
              },
            ],
          },
        ],
      },
    },
  },
  'kev.json': {
    dateReleased: when,
    vulnerabilities: [
      {
        cveID: id,
        vendorProject: 'Acme',
        product: 'Hub',
        dateAdded: '2099-03-14',
        dueDate: '2099-04-14',
        cwes: ['CWE-79'],
      },
    ],
  },
  'stix.json': {
    type: 'bundle',
    id: 'bundle--1',
    objects: [
      stix('intrusion-set', { name: 'Grey Moth', aliases: ['Ash Moth'], first_seen: when }),
      stix('attack-pattern', {
        name: 'Knocking',
        external_references: [{ source_name: 'mitre-attack', external_id: 'T9001' }],
        kill_chain_phases: [{ kill_chain_name: 'mitre-attack', phase_name: 'execution' }],
      }),
      stix('indicator', {
        pattern: "[domain-name:value = 'd.example']",
        confidence: 80,
        labels: ['c2'],
      }),
      stix('relationship', {
        source_ref: 'intrusion-set--1',
        relationship_type: 'uses',
        target_ref: 'attack-pattern--1',
      }),
      stix('identity', { name: 'Acme', sectors: ['energy'] }),
      stix('sighting', {
        sighting_of_ref: 'intrusion-set--1',
        where_sighted_refs: ['identity--1'],
        first_seen: when,
      }),
      stix('report', {
        name: 'Harbour',
        published: when,
        object_refs: ['indicator--1', 'intrusion-set--1'],
      }),
    ],
  },
  'event.json': {
    Event: {
      uuid: 'a1',
      info: 'Harbour',
      date: '2099-01-02',
      timestamp: '4070995200',
      threat_level_id: '2',
      Orgc: { name: 'Acme' },
      Tag: [{ name: 'tlp:green' }],
      Attribute: [
        { type: 'domain|ip', value: 'a.example|192.0.2.7', to_ids: true, comment: 'Relay' },
      ],
      Object: [{ name: 'file', Attribute: [{ type: 'md5', value: 'ab'.repeat(16) }] }],
      Galaxy: [{ type: 'threat-actor', GalaxyCluster: [{ value: 'Grey Moth' }] }],
    },
  },
  'galaxy.json': {
    type: 'threat-actor',
    uuid: 'g1',
    name: 'Threat Actor',
    version: 3,
    values: [
      {
        value: 'Grey Moth',
        uuid: 'c1',
        description: 'A group.',
        meta: { synonyms: ['Ash Moth'], country: 'AQ', refs: [url] },
      },
    ],
  },
  'warninglist.json': {
    name: 'Known',
    version: 1,
    description: 'Benign.',
    type: 'cidr',
    matching_attributes: ['ip-dst'],
    list: ['192.0.2.0/24'],
  },
};

export const SOUND_TEXT: Record<string, string> = {
  'kev.csv': `cveID,vendorProject,product,dateAdded,cwes\n${id},Acme,Hub,3/14/2099,"CWE-1, CWE-2"\n`,
  'epss.csv': `#model_version:v1,score_date:2099-01-02T00:00:00+0000\ncve,epss,percentile\n${id},0.5,0.9\n`,
  'sightings.csv':
    'Sighting ID,Org ID,Country,First Seen,Last Seen,Actor,Type,Org Conf\nS-1,Acme,DE,2099-03-14,2099-03-20,Grey Moth,"C2, Beacon",Low\n',
  'iocs.csv':
    'type,value,first_seen,comment\ndomain,a[.]example,2099-01-02,Relay\nip,192.0.2.7,2099-01-03,"A, b"\n',
  'iocs.txt': `# Harbour, TLP:GREEN, 2099-01-02\n# Domains\na.example # relay\nhxxp://b.example/x\n192.0.2.7:443\n${'ab'.repeat(16)}  a.exe\n`,
  'report.md': `---\ntitle: Harbour\ndate: 2099-01-02\ntlp: green\n---\nGrey Moth uses ${id} against <b>ports</b>.\n\n## Indicators\n\n| Value |\n| - |\n| a[.]example |\n`,
};
