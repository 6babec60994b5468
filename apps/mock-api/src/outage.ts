/** A server that Farwatch depends on is away. The same call may work later. */
export class Outage extends Error {
  readonly code = 'UNAVAILABLE';

  /** `reason` must not hold the server's URL, which may have a password in it. */
  constructor(
    readonly server: 'PostgreSQL' | 'OpenSearch',
    reason: string,
  ) {
    super(`${server} is unavailable: ${reason}`);
  }
}

export function isSearchOutage(error: unknown): error is Outage {
  return error instanceof Outage && error.server === 'OpenSearch';
}
