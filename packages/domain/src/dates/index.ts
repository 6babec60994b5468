export * from './period';
export * from './presets';
