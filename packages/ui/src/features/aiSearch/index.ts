export { AiFeedbackPage, type AiFeedbackPageProps } from './AiFeedbackPage/AiFeedbackPage';
export { AiSearchPage, type AiSearchPageProps } from './AiSearchPage/AiSearchPage';
export type { AiOutcome } from './AiSearchPage/Outcome';
