import { parseTlp, strictestTlp, type Tlp } from '@farwatch/domain';
import { dateOf, fieldsOf, textOf, textsOf, type Fields } from '../intel/looseJson';
import { isRestricted } from '../intel/sharing';
import { openScratchDatabase } from '../intel/spool';
import { isReport, isRetired, markingsOf, toStixObject, type StixObject } from './stixObject';

/** The relationship between a report and each of its `object_refs`. */
export const HOLDS = 'object_refs';

/** Bundles refer to the official markings of TLP 1 and 2.0 without including them. */
const OFFICIAL_TLP: Readonly<Record<string, Tlp>> = {
  '613f2e26-407d-48c7-9eca-b8e91df99dc9': 'CLEAR',
  '34098fce-860f-48ae-8e50-ebd3cc5e41da': 'GREEN',
  'f88d31f6-486f-44da-b317-01333bde0b82': 'AMBER',
  '5e57c739-391a-4eb3-b6be-7d15ca92d5ed': 'RED',
  '94868c89-83c2-464b-929b-a1a8aa3c8487': 'CLEAR',
  'bab4a63c-aed9-4cf5-a766-dfca5abac2bb': 'GREEN',
  '55d920b0-5e8b-4f79-9ee9-91f868d9b421': 'AMBER',
  '939a9414-2ddd-4d32-a0cd-375ea402b003': 'AMBER+STRICT',
  'e828b379-4e03-4974-9ac4-e53a884c97c1': 'RED',
};

const SCHEMA = `
  create table objects (id text primary key, type text, version text, json text, is_ioc integer);
  create table links (id text, version text, is_live integer, source text, kind text, target text,
    markings text);
  begin`;
const INDEXES = `
  create index objects_by_type on objects (type);
  create index links_by_id on links (id, version);
  delete from links where exists
    (select 1 from links newer where newer.id = links.id and newer.version > links.version);
  delete from links where not is_live;
  create index links_by_source on links (source);
  create index links_by_target on links (target);
  commit`;

export interface Link {
  readonly kind: string;
  readonly modified: string;
  readonly object: StixObject;
  /** The relationship's own. */
  readonly markings: readonly string[];
}

const parse = (json: unknown): StixObject => JSON.parse(json as string) as StixObject;

/** The newest version of each object of one file, on disk, so that references can be followed. */
export class Bundle {
  private readonly database = openScratchDatabase().exec(SCHEMA);
  private readonly insertObject = this.database.prepare(
    `insert into objects values (?, ?, ?, ?, ?) on conflict (id) do update
     set version = excluded.version, json = excluded.json, is_ioc = excluded.is_ioc
     where excluded.version > version`,
  );
  private readonly insertLink = this.database.prepare('insert into links values (?,?,?,?,?,?,?)');
  private readonly selectObject = this.database
    .prepare('select json from objects where id = ?')
    .pluck();
  private readonly selectTargets = this.selectLinks('source', 'target');
  private readonly selectSources = this.selectLinks('target', 'source');

  add(object: Fields, place: string, reject: (reason: string) => void): void {
    const id = textOf(object.id);
    const type = textOf(object.type)?.toLowerCase();
    if (!id || !type) return reject(`the STIX object has no ${type ? 'id' : 'type'}`);
    if (type === 'relationship') return this.addRelationship(id, object, reject);
    const kept = toStixObject({ ...object, type }, { id, type, place }, reject);
    const isIoc = type === 'indicator' || (type !== 'observed-data' && kept.iocs !== undefined);
    this.insertObject.run(id, type, kept.modified, JSON.stringify(kept), Number(isIoc));
    if (!isReport(kept) && type !== 'observed-data') return;
    for (const held of textsOf(object.object_refs)) {
      // Only a marked relationship is stored as an object, so most of these lead nowhere.
      this.insertLink.run(id, kept.modified, 1, id, HOLDS, held, '');
    }
  }

  /** Call once, after the last `add`. */
  finish(): void {
    this.database.exec(INDEXES);
  }

  close(): void {
    this.database.close();
  }

  get(id: unknown): StixObject | undefined {
    const json = typeof id === 'string' ? this.selectObject.get(id) : undefined;
    return json === undefined ? undefined : parse(json);
  }

  *ofType(...types: string[]): Generator<StixObject> {
    const select = this.database.prepare('select json from objects where type = ? order by rowid');
    for (const type of types) for (const json of select.pluck().iterate(type)) yield parse(json);
  }

  /** Indicators and observables that nothing holds, revoked ones too. */
  *unheld(): Generator<StixObject> {
    const select = this.database.prepare(
      `select json from objects where is_ioc and not exists (select 1 from links
         where target = objects.id and kind = '${HOLDS}'
           and (objects.type <> 'indicator' or source not like 'observed-data--%'))
       order by rowid`,
    );
    for (const json of select.pluck().iterate()) yield parse(json);
  }

  /** What a report holds, in its order, revoked objects too. */
  *heldBy({ id }: StixObject): Generator<StixObject> {
    const select = this.database.prepare(
      `select json from links cross join objects on objects.id = target
       where source = ? and kind = '${HOLDS}' order by links.rowid`,
    );
    for (const json of select.pluck().iterate(id)) yield parse(json);
  }

  lacksIndicatorsOf({ id }: StixObject): boolean {
    const select = this.database.prepare(
      `select 1 from links where source = ? and kind = '${HOLDS}' and target like 'indicator--%'
         and not exists (select 1 from objects where objects.id = target)`,
    );
    return select.get(id) !== undefined;
  }

  /** What the revoked indicators whose ids start so used to look for. */
  revokedValues(idStart: string): string[] {
    const select = this.database.prepare(
      `select value ->> 'value' from objects, json_each(objects.json, '$.revokedValues')
       where objects.id between :idStart and :idStart || '~'`,
    );
    return select.pluck().all({ idStart }) as string[];
  }

  /** The live objects that this one's relationships lead to. Dangling ones are passed over. */
  linksFrom({ id }: StixObject, kind?: string): Link[] {
    return this.toLinks(this.selectTargets.all({ id, kind: kind ?? null }));
  }

  targets(object: StixObject, kind: string): StixObject[] {
    return this.linksFrom(object, kind).map((link) => link.object);
  }

  linksTo({ id }: StixObject, kind: string): Link[] {
    return this.toLinks(this.selectSources.all({ id, kind }));
  }

  sources(object: StixObject, kind: string): StixObject[] {
    return this.linksTo(object, kind).map((link) => link.object);
  }

  tlpOf({ markings }: Pick<StixObject, 'markings'>): Tlp | null {
    return markings.length === 0 ? null : strictestTlp(markings.map((id) => this.tlpMeantBy(id)));
  }

  private tlpMeantBy(id: string): Tlp | null {
    const official = OFFICIAL_TLP[id.replace('marking-definition--', '')];
    if (official) return official;
    const { name = '', more = {} } = this.get(id) ?? {};
    const labels = [
      fieldsOf(more.definition).tlp,
      ...Object.values(fieldsOf(more.extensions)).map((extension) => fieldsOf(extension).tlp_2_0),
      ...[name, textOf(fieldsOf(more.definition).statement)].filter((text) =>
        /^tlp/i.test(text ?? ''),
      ),
    ];
    return strictestTlp(textsOf(labels).map(parseTlp));
  }

  private addRelationship(id: string, object: Fields, reject: (reason: string) => void): void {
    const ends = [object.source_ref, object.relationship_type, object.target_ref].map(textOf);
    if (ends.includes(undefined)) {
      return reject('the relationship lacks source_ref, relationship_type or target_ref');
    }
    const modified = dateOf(object.modified) ?? '';
    const markings = markingsOf(object);
    this.insertLink.run(id, modified, Number(!isRetired(object)), ...ends, markings.join(' '));
    if (markings.length === 0) return;
    const type = 'relationship';
    const marked: StixObject = { id, type, place: '', created: '', modified, markings, more: {} };
    this.insertObject.run(id, type, modified, JSON.stringify(marked), 0);
  }

  private selectLinks(near: string, far: string): { all(parameters: object): unknown[] } {
    return this.database
      .prepare(
        `select kind, links.version, markings, json from links
         cross join objects on objects.id = ${far}
         where ${near} = :id and kind = coalesce(:kind, kind) order by objects.id, kind`,
      )
      .raw();
  }

  /** A relationship that is itself restricted is never followed. */
  private toLinks(rows: unknown[]): Link[] {
    return (rows as [string, string, string, string][])
      .map(([kind, modified, marks, json]) => ({
        kind,
        modified,
        object: parse(json),
        markings: marks ? marks.split(' ') : [],
      }))
      .filter((link) => !link.object.isRetired && !isRestricted(this.tlpOf(link)));
  }
}
