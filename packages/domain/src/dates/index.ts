export * from './period';
export * from './presets';
export * from './pickerDay';
