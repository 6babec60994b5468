/** It is always this moment, in stories and in the backend that is recorded for them. */
export const STORY_TIME = '2026-06-15T12:00:00Z';
