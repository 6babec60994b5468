import '@farwatch/ui/fonts.css';
import { FarwatchProvider } from '@farwatch/ui';
import type { Decorator, Preview } from '@storybook/react-vite';
import { clearAllMocks } from '@storybook/test';
import { action } from 'storybook/actions';

const navigate = action('navigate');

const withFarwatch: Decorator = (Story, { globals, parameters, viewMode }) => (
  <FarwatchProvider theme={globals.theme} locale={globals.locale} navigate={navigate}>
    <div
      style={{
        minBlockSize: viewMode === 'story' ? '100dvh' : undefined,
        padding: parameters.isFullPage ? 0 : 'var(--fw-space-16)',
        background: 'var(--fw-canvas)',
      }}
    >
      <Story />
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
    options: { storySort: { order: ['Guide', 'Primitives', 'Patterns'] } },
  },
  initialGlobals: { theme: import.meta.env.VITE_STORY_THEME ?? 'light', locale: 'en-US' },
  globalTypes: {
    theme: {
      description: 'Colour theme',
      toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
    locale: {
      description: 'Writing direction',
      toolbar: {
        icon: 'globe',
        items: [
          { value: 'en-US', title: 'Left to right' },
          { value: 'he-IL', title: 'Right to left' },
        ],
        dynamicTitle: true,
      },
    },
  },
};

export default preview;
