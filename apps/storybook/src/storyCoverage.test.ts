import { expect, it } from 'vitest';
import { exportedComponents, type ComponentProps } from './componentProps';
import { writtenStories, type WrittenStory } from './storyFiles';

interface Rule {
  readonly appliesTo: (component: ComponentProps) => boolean;
  readonly isMetBy: (story: WrittenStory) => boolean;
  /** Components, under the reason why they need no such story. */
  readonly exceptions?: Record<string, string[]>;
}

const has = (kind: 'loadables' | 'lists' | 'texts') => (component: ComponentProps) =>
  component[kind].length > 0;
const named = (words: RegExp) => (story: WrittenStory) => words.test(story.name);

const RULES: Record<string, Rule> = {
  // It must be the `component` of a story file, or one of its `subcomponents`.
  'a story and a table of props': { appliesTo: () => true, isMetBy: () => true },
  'a Loading story': { appliesTo: has('loadables'), isMetBy: named(/Loading/) },
  'a Failed story': { appliesTo: has('loadables'), isMetBy: named(/Failed/) },
  'a Refused story': {
    appliesTo: has('loadables'),
    isMetBy: named(/Refused|Outside(The)?Subscription/),
  },
  'an Empty story': {
    appliesTo: has('lists'),
    isMetBy: named(/Empty|None|NoMatch|Nothing(Found|Yet)|LittleKnown/),
    exceptions: {
      'It is never given an empty list': [
        'MainNavigation',
        'AdministrationLayout',
        'ToggleButtonGroup',
        'ServiceRequestForm',
      ],
      'It then draws nothing': ['Notifications', 'Toasts', 'DescriptionList'],
      'Its lists are not drawn': ['Markdown', 'SaveSearchButton'],
    },
  },
  'a ManyItems story': {
    appliesTo: has('lists'),
    isMetBy: named(/Many/),
    exceptions: {
      'Its list is a few fixed choices': [
        'MainNavigation',
        'AdministrationLayout',
        'ToggleButtonGroup',
      ],
      'Its lists are not drawn': ['Markdown', 'SaveSearchButton'],
    },
  },
  'a LongText story': {
    appliesTo: has('texts'),
    isMetBy: named(/Long/),
    exceptions: {
      'Its children are other widgets, or a part of one': [
        ...['FarwatchProvider', 'AppShell', 'TabbedLayout', 'ProfileLayout', 'StartUpScreen'],
        ...['AdministrationLayout', 'MarkedPages', 'CitedPage', 'Cited', 'Menu', 'AlertBell'],
      ],
      'Its string is a date, a level or a tag': ['DateText', 'LevelBadge', 'ActorImage'],
      'Its text is for a screen reader, or is not its own to draw': [
        ...['Spinner', 'FavouriteStar', 'SaveSearchButton', 'TwoFactorEnrolment', 'PasswordPanel'],
      ],
    },
  },
  'a play function that acts and asserts': {
    appliesTo: ({ callbacks, hasControls }) => callbacks.length > 0 || hasControls,
    isMetBy: ({ actsAndAsserts }) => actsAndAsserts,
    exceptions: {
      'Its state is not for the user to change': ['ActorImage', 'Markdown', 'ContentLayout'],
      'Its callback tells of the page, not of an action': ['TabbedLayout'],
      'It only shares a file with a control': ['Chip', 'ChipRow'],
      'It reads the list that it is given, and never changes it': ['ActorResults'],
    },
  },
};

const components = exportedComponents();
const stories = writtenStories();

it('reads the states that apply from the types of props', () => {
  const propsOf = (wanted: string) => components.find(({ name }) => name === wanted);
  expect(propsOf('CvssBadge')).toMatchObject({ loadables: [], lists: [], texts: [] });
  expect(propsOf('UserTable')).toMatchObject({
    loadables: ['users'],
    lists: ['users.data.content'],
    texts: expect.arrayContaining(['users.data.content.email']),
    callbacks: expect.arrayContaining(['onEdit']),
  });
});

it.each(Object.entries(RULES))('has %s for each component that calls for one', (_, rule) => {
  const lacking = components
    .filter(rule.appliesTo)
    .map(({ name }) => name)
    .filter((name) => !stories.some((one) => one.components.includes(name) && rule.isMetBy(one)));
  // Equality, so that an exception which is no longer needed fails too.
  expect(lacking.sort()).toEqual(
    Object.values(rule.exceptions ?? {})
      .flat()
      .sort(),
  );
});
