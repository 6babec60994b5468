import { FarwatchProvider } from '@farwatch/ui';
import { createElement } from 'react';
import storyFiles from 'story-files';

function elementOf(meta, story) {
  const context = {
    args: { ...meta.args, ...story.args },
    globals: {},
    parameters: { ...meta.parameters, ...story.parameters },
  };
  const render = story.render ?? meta.render ?? ((args) => createElement(meta.component, args));
  const Story = [story.decorators ?? [], meta.decorators ?? []].flat().reduce(
    (Inner, decorate) => () => decorate(Inner, context),
    () => render(context.args, context),
  );
  return createElement(FarwatchProvider, null, createElement(Story));
}

/** Each story's name and element, as a host would render it. */
export const stories = storyFiles.flatMap(({ default: meta, ...named }) =>
  Object.entries(named).map(([name, story]) => [`${meta.title}: ${name}`, elementOf(meta, story)]),
);
