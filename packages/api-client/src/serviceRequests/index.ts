export * from './actions';
export {
  useAttachmentUrl,
  useOwnRequests,
  useRequestQueue,
  useServiceDesk,
  useServiceRequest,
} from './queries';
