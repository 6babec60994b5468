import core from '../../locales/en-US/core.json';
import shell from '../../locales/en-US/shell.json';
import signIn from '../../locales/en-US/signIn.json';
import tabs from '../../locales/en-US/tabs.json';

/** One namespace for each feature. */
export const english = {
  core,
  shell,
  signIn,
  tabs,
};
