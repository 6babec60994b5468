export * from './actions';
export {
  useAttachmentUrl,
  useOwnRequests,
  useReportReference,
  useRequestQueue,
  useServiceDesk,
  useServiceRequest,
} from './queries';
