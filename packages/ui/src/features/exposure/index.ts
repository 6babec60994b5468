export * from './CveViews/CveViews';
export * from './ExposurePage/ExposurePage';
export * from './ProductsPage/ProductsPage';
