export * from './HelpPage/HelpPage';
