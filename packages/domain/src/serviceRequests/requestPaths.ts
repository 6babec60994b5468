import { REQUEST_FORM_IDS, type RequestFormId } from './families';

export const MY_REQUESTS_PATH = '/service-request/my-request';
export const REQUEST_QUEUE_PATH = '/administration/requests';

export function requestFormPath(id: RequestFormId): string {
  return `/service-request/${id}`;
}

/** Each form answers at its own path too. */
export const REQUEST_FORM_ROUTES = REQUEST_FORM_IDS.flatMap((id) => [
  `/${id}`,
  requestFormPath(id),
]);

export function requestPath(id: string, isAtDesk = false): string {
  return `${isAtDesk ? REQUEST_QUEUE_PATH : MY_REQUESTS_PATH}/${encodeURIComponent(id)}`;
}

export function reportClarificationPath(reportId: string): string {
  return `/report-clarification?report=${encodeURIComponent(reportId)}`;
}
