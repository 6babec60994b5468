import type { HelpTopic } from '@farwatch/domain';
import { graphql } from '../transport/graphql';
import { useApiQuery, type ApiQuery } from '../transport';

const helpQuery = graphql(`
  query Help($name: String!) {
    help(name: $name) {
      name
      content
    }
  }
`);

/** The page's Markdown. */
export function useHelp(name: HelpTopic): ApiQuery<string> {
  return useApiQuery(
    ['help', name],
    async (transport, signal) => {
      const { help } = await transport.graphql(helpQuery, { name }, signal);
      if (!help) throw new Error(`The server has no help page named ${name}.`);
      return help.content;
    },
    { staleTime: Infinity },
  );
}
