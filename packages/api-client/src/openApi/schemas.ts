import { z } from 'zod/mini';
import * as contract from '../contract';

export type JsonSchema = Readonly<Record<string, unknown>>;

const NAMES = new Map<unknown, string>(
  Object.entries(contract)
    .filter(([, value]) => value instanceof z.ZodMiniType)
    .map(([name, shape]) => [shape, name.charAt(0).toUpperCase() + name.slice(1)]),
);

/** As input, which leaves a backend free to add fields to a reply. */
export function jsonSchemaOf(shape: z.ZodMiniType): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(shape, { io: 'input' });
  return schema;
}

/** A reference, for a shape that the contract exports. */
export function schemaOf(shape: z.ZodMiniType): JsonSchema {
  const name = NAMES.get(shape);
  return name ? { $ref: `#/components/schemas/${name}` } : jsonSchemaOf(shape);
}

export function namedSchemas(): Record<string, JsonSchema> {
  return Object.fromEntries(
    [...NAMES].map(([shape, name]) => [name, jsonSchemaOf(shape as z.ZodMiniType)]),
  );
}
