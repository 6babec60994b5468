export type FailureKind =
  | 'unavailable'
  | 'maintenance'
  | 'validation'
  | 'unauthenticated'
  | 'twoFactorRequired'
  | 'permission'
  | 'notAcceptable'
  | 'unprocessable'
  | 'default';

const KIND_OF_STATUS: Partial<Record<number, FailureKind>> = {
  0: 'unavailable',
  400: 'validation',
  401: 'unauthenticated',
  403: 'permission',
  406: 'notAcceptable',
  422: 'unprocessable',
  500: 'unavailable',
  502: 'unavailable',
  503: 'unavailable',
  504: 'unavailable',
};

const KIND_OF_CODE = new Map<string, FailureKind>([
  ['MAINTENANCE', 'maintenance'],
  ['UNAUTHENTICATED', 'unauthenticated'],
  ['TWO_FACTOR_REQUIRED', 'twoFactorRequired'],
  ['FORBIDDEN', 'permission'],
  ['INTERNAL_SERVER_ERROR', 'unavailable'],
  // The server's own words say what to do about these.
  ['TOO_COSTLY', 'default'],
  ['UNAVAILABLE', 'default'],
  ['BAD_REPLY', 'unavailable'],
]);

/** Sorts a failed call. Status 0 means no answer; GraphQL refuses with status 200 and a code. */
export function failureKindOf({ status, code }: { status: number; code: string }): FailureKind {
  return KIND_OF_CODE.get(code) ?? KIND_OF_STATUS[status] ?? 'default';
}
