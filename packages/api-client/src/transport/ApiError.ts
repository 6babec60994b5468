import type { QueryProblem } from '@farwatch/domain';

export interface ApiErrorDetails {
  /** The HTTP status: 200 when GraphQL refused an operation, 0 when no answer came. */
  readonly status: number;
  /** The server's code, such as `OUTSIDE_SUBSCRIPTION`; or `NETWORK`, `BAD_REPLY` or `UNKNOWN`. */
  readonly code: string;
  /** With `INVALID_QUERY`: what is wrong with the search, and where. */
  readonly problem?: QueryProblem;
  /** With a fault: the request's id, by which the operator finds it in the log. */
  readonly reference?: string;
}

/** Every failure of a call, REST or GraphQL. */
export class ApiError extends Error implements ApiErrorDetails {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly problem?: QueryProblem;
  readonly reference?: string;

  constructor(message: string, details: ApiErrorDetails, options?: ErrorOptions) {
    super(message, options);
    this.status = details.status;
    this.code = details.code;
    this.problem = details.problem;
    this.reference = details.reference;
  }
}
