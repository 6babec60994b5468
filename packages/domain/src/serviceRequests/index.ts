export {
  attachmentsProblem,
  earliestResponseDay,
  mayReceiveResponse,
  MOST_ATTACHMENT_MEGABYTES,
  MOST_ATTACHMENTS,
  type RequestProblem,
  type RequestSetting,
  type RequestSender,
} from './checkField';
export * from './checkRequest';
export * from './families';
export * from './field';
export * from './forms';
export * from './prefill';
export * from './requestPaths';
export * from './serviceRequest';
export * from './submissionMachine';
