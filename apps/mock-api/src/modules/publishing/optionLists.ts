import { TLP_LABELS, uniqueTags, type NamedOption } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { EVERYTHING } from '../../search/engine';
import { actorDirectory } from '../actors/directory';
import { techniqueCatalogue } from '../actors/techniques';
import { readableInIndex } from '../reports/visibility';

const MOST_IN_USE = 250;

const USUAL = {
  category: `Cybercrime, Espionage, Exploitation, Fraud, Hacktivism, Incident response, Malware,
    Operational technology, Ransomware, Social engineering, Supply chain, Vulnerability`,
  sector: `Agriculture, Construction, Defence, Education, Energy, Finance, Government, Healthcare,
    Hospitality, Insurance, Legal, Manufacturing, Media, Mining, Non-profit, Retail, Technology,
    Telecommunications, Transport, Water`,
  region: 'Africa, Americas, Asia, Europe, Oceania',
};

const asOptions = (names: readonly string[]): NamedOption[] =>
  names.map((name) => ({ id: name, name }));

/** The usual values, and those in the reports that the viewer can read. */
async function labelsOf(
  { engine, viewer }: Context,
  field: keyof typeof USUAL,
): Promise<NamedOption[]> {
  const { facets } = await engine.search({
    collection: 'reports',
    visible: readableInIndex(viewer),
    query: EVERYTHING,
    facets: [{ field, limit: MOST_IN_USE }],
  });
  const inUse = (facets[0] ?? []).map(({ value }) => value);
  return asOptions(
    uniqueTags([...USUAL[field].split(','), ...inUse]).sort((a, b) => a.localeCompare(b, 'en')),
  );
}

/** By the last part of each list's path. */
export const OPTION_LISTS: Record<string, (context: Context) => Promise<NamedOption[]>> = {
  threat_category: (context) => labelsOf(context, 'category'),
  sector: (context) => labelsOf(context, 'sector'),
  region: (context) => labelsOf(context, 'region'),
  tlp: async () => TLP_LABELS.map((label) => ({ id: label, name: `TLP:${label}` })),
  async mitre_attack({ db }) {
    const techniques = [...(await techniqueCatalogue(db)).values()];
    return techniques
      .filter(({ isRetired }) => !isRetired)
      .map(({ id, name }) => ({ id, name }))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  },
  async threat_actor({ db, viewer }) {
    if (!viewer.ability.can('view', 'dossier')) return [];
    return asOptions(uniqueTags((await actorDirectory(db)).actors.map(({ name }) => name)));
  },
};
