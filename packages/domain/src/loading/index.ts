export * from './loadable';
