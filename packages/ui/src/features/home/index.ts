export * from './HomePage/HomePage';
