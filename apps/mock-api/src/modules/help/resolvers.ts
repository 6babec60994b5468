import { HELP_TOPICS } from '@farwatch/domain';
import type { Operations } from '../../http/operations';
import { signedIn } from '../../http/policy';

export const helpOperations: Operations = {
  help: [
    signedIn,
    async ({ name }) => {
      const topic = HELP_TOPICS.find((id) => id === name);
      if (!topic) return null;
      // Loaded late, so that what runs the source unbundled, as the benchmark does, still starts.
      const { HELP_PAGES } = await import('./helpPages');
      return { name, content: HELP_PAGES[topic] };
    },
  ],
};
