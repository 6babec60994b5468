import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Ajv2020, type AnySchemaObject, type ValidateFunction } from 'ajv/dist/2020.js';

const SCHEMAS =
  process.env.FARWATCH_TEST_SCHEMAS ??
  resolve(import.meta.dirname, '../../../../../shared/schemas');

/** For `describe.skipIf`: OASIS's and MISP's schemas are not part of the repository. */
export const lacksSchemas: boolean = !existsSync(SCHEMAS);

if (lacksSchemas) {
  if (process.env.CI) throw new Error(`CI needs the STIX and MISP schemas in ${SCHEMAS}.`);
  console.warn(`Skipped: tests against the STIX and MISP schemas, because ${SCHEMAS} is absent.`);
}

const read = (...parts: string[]): AnySchemaObject =>
  JSON.parse(readFileSync(join(SCHEMAS, ...parts), 'utf8')) as AnySchemaObject;

// The schemas' patterns have escapes that JavaScript refuses in Unicode mode.
const ajv = new Ajv2020({ strict: false, unicodeRegExp: false, validateFormats: false });
const stixSchemaIds = new Map<string, string>();
let misp: { validate: ValidateFunction; typesByCategory: Record<string, string[]> } | undefined;

function stixValidator(type: string): ValidateFunction | undefined {
  if (stixSchemaIds.size === 0) {
    for (const folder of ['common', 'observables', 'sdos', 'sros']) {
      for (const name of readdirSync(join(SCHEMAS, 'stix-2.1', folder))) {
        const schema = read('stix-2.1', folder, name);
        ajv.addSchema(schema);
        stixSchemaIds.set(name.replace('.json', ''), schema.$id ?? '');
      }
    }
  }
  const id = stixSchemaIds.get(type);
  return id === undefined ? undefined : ajv.getSchema(id);
}

/** What OASIS's STIX 2.1 schemas object to in an object, a bundle or a TAXII envelope. */
export function stixProblems(content: unknown): string[] {
  const { type, id, objects } = content as { type?: string; id?: string; objects?: unknown[] };
  const held = (objects ?? []).flatMap(stixProblems);
  if (type === undefined && objects) return held;
  const validate = stixValidator(type ?? '');
  if (!validate) return [`${id}: no schema for the type ${type}`];
  // Each object is checked by its own schema, whose errors say more than the bundle's.
  const own =
    type === 'bundle' ? { ...(content as object), objects: objects?.slice(0, 1) } : content;
  return validate(own) ? held : [`${id}: ${ajv.errorsText(validate.errors)}`, ...held];
}

/** What MISP's strict schema, and its table of types by category, object to in `{Event}`. */
export function mispProblems(content: unknown): string[] {
  if (!misp) {
    // It is a draft 4 schema, but uses nothing that has changed since.
    const { $schema: _draft, id: _id, ...schema } = read('misp', 'schema.json');
    const { result } = read('misp', 'describeTypes.json') as {
      result: { category_type_mappings: Record<string, string[]> };
    };
    misp = { validate: ajv.compile(schema), typesByCategory: result.category_type_mappings };
  }
  const { validate, typesByCategory } = misp;
  if (!validate(content)) return [ajv.errorsText(validate.errors)];
  const { Event } = content as { Event: { Attribute?: { type: string; category: string }[] } };
  return (Event.Attribute ?? [])
    .filter(({ type, category }) => !typesByCategory[category]?.includes(type))
    .map(({ type, category }) => `MISP has no type ${type} in the category ${category}`);
}
