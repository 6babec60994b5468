import { AsyncLocalStorage } from 'node:async_hooks';

/** What is learnt of a request while it is answered. All of it is logged, so none of it is users' text. */
export interface RequestTrace {
  readonly requestId: string;
  /** The opaque id that the API also shows. */
  userId?: string;
  /** GraphQL's root fields as the schema names them, never the client's own names or aliases. */
  operations?: string[];
  /** Of the first refusal or fault. */
  code?: string;
}

export const requestTraces = new AsyncLocalStorage<RequestTrace>();

export function noteUser(userId: string): void {
  const trace = requestTraces.getStore();
  if (trace) trace.userId = userId;
}

export function noteOperation(name: string): void {
  const trace = requestTraces.getStore();
  if (trace && !trace.operations?.includes(name)) (trace.operations ??= []).push(name);
}

export function noteRefusal(code: string): void {
  const trace = requestTraces.getStore();
  if (trace) trace.code ??= code;
}
