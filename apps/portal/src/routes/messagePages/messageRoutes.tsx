export { NotFoundPage as NotFoundRoute } from '@farwatch/ui';
