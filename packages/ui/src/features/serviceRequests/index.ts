export * from './RequestLanding/RequestLanding';
export * from './RequestLists/RequestLists';
export type { RequestPaging } from './RequestLists/RequestTable';
export * from './RequestPage/RequestPage';
export * from './RequestPage/RequestReplyForm';
export * from './ServiceRequestForm/ServiceRequestForm';
export type { RequestDraft } from './submission';
export * from './ServiceRequestForm/useServiceRequestForm';
