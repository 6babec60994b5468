import '@farwatch/ui/fonts.css';
import './fonts.css';
import { LOCALES, ROLES } from '@farwatch/domain';
import { FarwatchProvider } from '@farwatch/ui';
import type { Decorator, Preview } from '@storybook/react-vite';
import { clearAllMocks, configure } from '@storybook/test';
import MockDate from 'mockdate';
import { useLayoutEffect, useState } from 'react';
import { action } from 'storybook/actions';
import { STORY_TIME } from '../src/storyTime';

const ROLE_NAMES = {
  GLBADM: 'Global admin',
  ORGADM: 'Organisation admin',
  GLBACCTMNGMT: 'Global account manager',
  ORGACCTMNGMT: 'Organisation account manager',
  CNTRBR: 'Contributor',
  CNTNT: 'Content consumer',
};
const languages = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });
const navigate = action('navigate');

// A wait ends as soon as its condition holds, so only a busy machine ever needs this long.
configure({ asyncUtilTimeout: 20_000 });
// Before any story's file is loaded, since some compute their dates at the top.
MockDate.set(STORY_TIME);

/**
 * A built Storybook starts a play function before React has run the story's effects, such as those
 * that listen for keys. A second render at once makes React run them first.
 */
function EffectsBeforePlay(): null {
  const [, setMounted] = useState(false);
  useLayoutEffect(() => setMounted(true), []);
  return null;
}

const withFarwatch: Decorator = (Story, { globals, parameters, viewMode }) =>
  parameters.hasOwnProvider ? (
    <Story />
  ) : (
    <FarwatchProvider theme={globals.theme} locale={globals.locale} navigate={navigate}>
      <div
        data-story-canvas
        style={{
          minBlockSize: viewMode === 'story' ? '100dvh' : undefined,
          padding: parameters.isFullPage ? 0 : 'var(--fw-space-16)',
          background: 'var(--fw-canvas)',
        }}
      >
        <Story />
        <EffectsBeforePlay />
      </div>
    </FarwatchProvider>
  );

const preview: Preview = {
  decorators: [withFarwatch],
  beforeEach() {
    // Storybook resets only its own mocks, so those of `@storybook/test` would carry calls over.
    clearAllMocks();
    // React Aria's announcements outlive their story, and point at elements that are gone.
    for (const log of document.querySelectorAll('[data-live-announcer] [role=log]'))
      log.replaceChildren();
  },
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    a11y: { test: 'error' },
    controls: { expanded: true, sort: 'requiredFirst' },
    chromatic: { modes: { light: { theme: 'light' }, dark: { theme: 'dark' } } },
    options: {
      storySort: {
        order: [
          'Guide',
          ['Getting started', 'Principles', 'Tokens'],
          'Screens',
          'Primitives',
          'Patterns',
        ],
      },
    },
  },
  initialGlobals: {
    theme: import.meta.env.VITE_STORY_THEME ?? 'light',
    locale: LOCALES[0],
    role: ROLES[0],
  },
  globalTypes: {
    theme: {
      description: 'Colour theme',
      toolbar: { icon: 'mirror', items: ['light', 'dark', 'system'], dynamicTitle: true },
    },
    locale: {
      description: 'Language and writing direction',
      toolbar: {
        icon: 'globe',
        items: LOCALES.map((value) => ({ value, title: languages.of(value) })),
        dynamicTitle: true,
      },
    },
    role: {
      description: 'Who is signed in, on whole screens',
      toolbar: {
        icon: 'user',
        items: ROLES.map((value) => ({ value, title: ROLE_NAMES[value] })),
        dynamicTitle: true,
      },
    },
  },
};

export default preview;
