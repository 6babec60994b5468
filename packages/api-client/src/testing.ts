export { callKey } from './testing/recording';
export type { Call, RecordedReply, Recording } from './testing/recording';
export { replayHandlers } from './testing/replayHandlers';
export type { Fault, ReplayOptions } from './testing/replayHandlers';
