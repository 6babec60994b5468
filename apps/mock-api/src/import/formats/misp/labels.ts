import { findCountry, findTechniqueIds, parseTlp, strictestTlp, type Tlp } from '@farwatch/domain';
import { fieldsOf, listOf, textOf, type Fields } from '../intel/looseJson';
import { FARWATCH_TAG, tagNames } from './farwatchTags';

const ACTOR_GALAXY = /(?:threat-actor|intrusion-set|activity-group)$/;
const PLACE_GALAXY = /^(?:country|target-information|region)$/;
const UUID = /^[\da-f]{8}-[\da-f-]{27}$/i;

/** Words around the label must not lose it: an event without one counts as open. */
function tlpOfTag(name: string): Tlp | null {
  const label = /\b(?:tlp|traffic-light-protocol)\W{0,3}([a-z]+(?:[ +_-]{1,3}strict)?)/i.exec(name);
  return parseTlp(label?.[1] ?? '');
}

/** What the tags and galaxies of an event and of its attributes say. */
export class Labels {
  tlp: Tlp | null = null;
  readonly tags = new Set<string>();
  readonly actors = new Set<string>();
  /** Names by id. */
  readonly techniques = new Map<string, string>();
  readonly sectors = new Set<string>();
  readonly regions = new Set<string>();

  /** An attribute's plain tags describe it alone, so they are not the event's. */
  read(holder: Fields, level: 'event' | 'attribute'): void {
    for (const name of tagNames(holder)) {
      if (FARWATCH_TAG.test(name)) continue;
      const tlp = tlpOfTag(name);
      const [, galaxy, value] = /^misp-galaxy:([^=]+)="?(.*?)"?$/s.exec(name) ?? [];
      if (tlp) this.tlp = strictestTlp([this.tlp, tlp]);
      else if (galaxy && value) this.addCluster(galaxy, value);
      else if (level === 'event') this.tags.add(name);
    }
    for (const galaxy of listOf(holder.Galaxy).map(fieldsOf)) {
      for (const cluster of listOf(galaxy.GalaxyCluster).map(fieldsOf)) {
        this.addCluster(textOf(cluster.type ?? galaxy.type) ?? '', textOf(cluster.value) ?? '');
      }
    }
  }

  addPlace(name: string): void {
    this.regions.add(findCountry(name)?.commonName ?? name.replace(/^\d{3} - /, ''));
  }

  private addCluster(galaxy: string, value: string): void {
    // A private galaxy's tag holds only a UUID, and the cluster beside it has the name.
    if (!value || UUID.test(value) || galaxy.endsWith('course-of-action')) return;
    const name = value.replace(/ - [GST]\d{4}[\d.]*$/, '');
    const [techniqueId] = /attack-pattern|technique/.test(galaxy) ? findTechniqueIds(value) : [];
    if (techniqueId) this.techniques.set(techniqueId, name);
    else if (ACTOR_GALAXY.test(galaxy)) this.actors.add(name);
    else if (galaxy === 'sector') this.sectors.add(name);
    else if (PLACE_GALAXY.test(galaxy)) this.addPlace(name);
    else this.tags.add(name);
  }
}
