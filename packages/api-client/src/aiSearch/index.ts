export type { AiAsking } from './askQuestion';
export * from './queries';
export { AI_FEEDBACK_PAGE_SIZE } from './rest';
