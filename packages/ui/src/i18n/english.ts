import core from '../../locales/en-US/core.json';

/** One namespace for each feature. */
export const english = {
  core,
};
