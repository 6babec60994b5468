import { readFileSync } from 'node:fs';
import {
  compileWarninglists,
  createActorMatcher,
  findTechniqueIds,
  parseIndicator,
  resolveDossiers,
  type ActorSource,
  type Dossier,
} from '@farwatch/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../../../testing/feeds';
import { readFrom, type Reading } from '../../../testing/readFiles';

const SLOW = { timeout: 120_000 };

function fact<Value>(id: string): { file: string; value: Value } {
  const facts = JSON.parse(readFileSync(feedPath('facts.json'), 'utf8')) as {
    id: string;
    file: string;
    value: Value;
  }[];
  return facts.find((candidate) => candidate.id === id)!;
}

const readFeeds = (...paths: string[]): Promise<Reading> => readFrom(feedPath(), ...paths);
const actorsOf = (intel: Reading): ActorSource[] => intel.of('actor').map(({ actor }) => actor);

describe.skipIf(lacksFeeds)('published actors', SLOW, () => {
  let attack: Reading;
  let galaxy: Reading;
  let playbooks: Reading;
  let sources: ActorSource[];
  let dossiers: Dossier[];

  beforeAll(async () => {
    attack = await readFeeds(fact('F14').file);
    galaxy = await readFeeds(fact('F18').file);
    playbooks = await readFeeds('stix/unit42');
    const others = await readFeeds(
      'attack/ics-attack.json.gz',
      'misp-galaxy/clusters/microsoft-activity-group.json',
    );
    const all = [attack, galaxy, playbooks, others].flatMap(actorsOf);
    sources = [...new Map(all.map((source) => [source.key, source])).values()];
    dossiers = resolveDossiers(sources);
  }, SLOW.timeout);

  it('has every group and technique of ATT&CK, the retired ones marked', () => {
    const { value } = fact<Record<string, number[]>>('F14');
    const count = (all: { isRetired?: boolean }[]) => [
      all.length,
      all.filter((one) => !one.isRetired).length,
    ];
    expect(count(actorsOf(attack))).toEqual(value['intrusion-set']);
    expect(count(attack.of('technique').map(({ technique }) => technique))).toEqual(
      value['attack-pattern'],
    );
    expect(JSON.stringify(attack.records)).not.toContain('(Citation:');
  });

  it.each(['F15', 'F16', 'F17'])("has a group's aliases, techniques and software (%s)", (id) => {
    const { value } = fact<{ attackId: string }>(id);
    const actor = actorsOf(attack).find(({ externalIds }) => externalIds?.[0] === value.attackId)!;
    expect(value).toEqual({
      attackId: value.attackId,
      aliases: actor.aliases,
      techniques: actor.techniques!.length,
      software: actor.tools!.length,
    });
  });

  it('has every actor of the galaxy', () => {
    const { value } = fact<{ clusters: number; uuid: string; synonyms: string[] }>('F18');
    expect(new Set(actorsOf(galaxy).map(({ key }) => key)).size).toBe(value.clusters);
    expect(actorsOf(galaxy).find(({ key }) => key.endsWith(value.uuid))).toMatchObject({
      origin: 'Russia',
      aliases: value.synonyms,
    });
  });

  it('makes one dossier of an actor, and two of two', () => {
    const { resolve } = createActorMatcher(dossiers);
    const names = ['APT 28', 'Fancy Bear', 'Fighting Ursa', 'Forest Blizzard', 'STRONTIUM'];
    expect(names.map(resolve)).toEqual(names.map(() => 'apt28'));
    expect(
      [
        'Grizzly Steppe',
        'Midnight Blizzard',
        'APT34',
        'Thrip',
        'Lotus Panda',
        'APT38',
        'Lazarus',
      ].map(resolve),
    ).toEqual([null, 'apt29', 'oilrig', 'thrip', 'lotus-blossom', 'apt38', 'lazarus-group']);
    expect(dossiers.find(({ tag }) => tag === 'apt28')).toMatchObject({
      name: 'APT28',
      origin: 'Russia',
    });
    expect(resolveDossiers(sources.toReversed())).toEqual(dossiers);
  });

  it('links no ordinary word', () => {
    const text =
      'Silence fell. Play the Equation. Lead and ZINC. Cobalt Strike on Alibaba Cloud, via Google Play.';
    expect(createActorMatcher(dossiers).findMentions(text)).toEqual([]);
  });

  it('reads the playbooks without a rejection, and keeps those that share ids', () => {
    expect(playbooks.problems).toEqual([]);
    const keyOf = (word: string) =>
      playbooks.reports.find(({ title }) => title.startsWith(word) && title.includes(':'))!.key;
    expect(keyOf('Black Basta')).not.toBe(keyOf('Trigona'));
  });
});

describe.skipIf(lacksFeeds)('published MISP files', SLOW, () => {
  it('has every event that parses', async () => {
    for (const [folder, [events]] of Object.entries(fact<Record<string, number[]>>('F19').value)) {
      expect((await readFeeds(folder)).reports).toHaveLength(events!);
    }
  });

  it('has an indicator for each attribute of a feed of indicators', async () => {
    const { reports, problems } = await readFeeds('misp-feeds/infoblox');
    const [, attributes] = fact<Record<string, number[]>>('F19').value['misp-feeds/infoblox']!;
    expect(reports.flatMap(({ iocs }) => iocs)).toHaveLength(attributes!);
    expect(problems).toEqual([]);
  });

  it('rejects the invalid event with its place', async () => {
    expect(await readFeeds('misp-events/eset/pypi_backdoor')).toMatchObject({
      records: [],
      problems: [expect.stringMatching(/line \d+, column \d+: not valid JSON/)],
    });
  });

  it.each(['F20', 'F21', 'F22'])('has an indicator in its event (%s)', async (id) => {
    const { file, value } = fact<Record<string, string>>(id);
    const { reports } = await readFeeds(file);
    expect(reports).toMatchObject([{ key: `misp:${value.eventUuid}`, title: value.eventInfo }]);
    expect(reports[0]!.iocs.find((ioc) => ioc.value === value.ioc)).toMatchObject({
      type: value.type,
      confidence: value.to_ids ? 'High' : 'Medium',
    });
  });

  it('has the sightings that mean seen', async () => {
    const { file, value } = fact<number[]>('F23');
    expect((await readFeeds(file)).of('sighting')).toHaveLength(value[0]!);
  });

  it('has warninglists that cover what they list and no more', async () => {
    const lists = (await readFeeds('misp-warninglists')).of('warninglist').map(({ list }) => list);
    const covering = compileWarninglists(lists);
    expect(lists).toHaveLength(20);
    expect(covering(parseIndicator('10.1.2.3')!)).toContain('List of RFC 1918 CIDR blocks');
    expect(covering(parseIndicator('not-on-any-list.example.pl')!)).toEqual([]);
  });
});

describe.skipIf(lacksFeeds)('published STIX bundles', SLOW, () => {
  it.each(['F24', 'F26'])('has the reports and actors of a bundle (%s)', async (id) => {
    const { file, value } = fact<Record<string, number>>(id);
    const intel = await readFeeds(file);
    expect(intel.reports.filter(({ key }) => key!.startsWith('stix:report'))).toHaveLength(
      value.report!,
    );
    expect(actorsOf(intel)).toHaveLength(value['intrusion-set']! + (value['threat-actor'] ?? 0));
    expect(intel.problems).toEqual([]);
  });

  it('makes one report of a bundle of indicators', async () => {
    const { file, value } = fact<{ indicator: number }>('F25');
    const { reports } = await readFeeds(file);
    expect(reports.map(({ title, iocs }) => [title, iocs.length])).toEqual([
      ['Pegasus indicators', value.indicator],
    ]);
  });

  it("finds an advisory's techniques", () => {
    const { file, value } = fact<{ techniques: string[] }>('F28');
    expect(findTechniqueIds(readFileSync(feedPath(file), 'utf8'))).toEqual(value.techniques);
  });
});
