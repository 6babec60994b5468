import type { ZodMiniType } from 'zod/mini';

/** A shape alone is JSON. Otherwise shapes by media type, with null for bytes or plain text. */
export type Content = ZodMiniType | Readonly<Record<string, ZodMiniType | null>>;

export interface RestCall {
  readonly summary: string;
  /** Who may call it, unless that is anyone with a session or a token. */
  readonly access?: 'open' | 'session' | 'feed' | 'taxii';
  /** Shapes by name, of the query's parameters and of those of the path that are not any text. */
  readonly parameters?: Readonly<Record<string, ZodMiniType>>;
  readonly body?: Content;
  /** By status. Null is a reply without a body. */
  readonly replies: Readonly<Record<number, Content | null>>;
  /** Statuses beyond those that follow from its access, body and parameters. */
  readonly refusals?: readonly number[];
}

/** By method and path: `GET /api/tokens/{id}`. */
export type RestCalls = Readonly<Record<string, RestCall>>;

export const NO_CONTENT = { 204: null };
export const ANY_FILE = { 'application/octet-stream': null };
export const CSV = { 'text/csv': null };
