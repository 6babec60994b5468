import type { MitreAttack } from '@farwatch/api-client/contract';
import { compileTextQuery, fold, type Technique } from '@farwatch/domain';
import { readCatalogue } from '../../database/catalogues';
import { keptUntilRaised } from '../../database/counters';
import { anyOf } from '../../search/engine';
import type { Binding } from '../search/section';

export type Techniques = ReadonlyMap<string, Technique>;

export const techniqueCatalogue = keptUntilRaised(
  'technique',
  async (db): Promise<Techniques> =>
    new Map((await readCatalogue(db, 'technique')).map((technique) => [technique.id, technique])),
);

export function mitreAttackOf(id: string, techniques: Techniques): MitreAttack {
  const name = techniques.get(id)?.name ?? null;
  return { id, name, value: name ? `${id} ${name}` : id };
}

/** Records hold ids only. Names are joined in when searching, whenever ATT&CK was imported. */
export function techniqueBinding(techniques: Techniques): Binding {
  return {
    present: (id) => ({ value: id, label: mitreAttackOf(id, techniques).value }),
    search(query) {
      const find = compileTextQuery(query);
      const named = [...techniques.keys()].filter(
        (id) => find(fold(mitreAttackOf(id, techniques).value)).length > 0,
      );
      return anyOf(
        { kind: 'text', fields: ['technique'], query },
        { kind: 'oneOf', field: 'technique', values: named },
      );
    },
  };
}
