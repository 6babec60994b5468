export * from './ability';
export * from './roles';
