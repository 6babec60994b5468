export type * from './listControl';
