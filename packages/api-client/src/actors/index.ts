export * from './dossier';
export * from './profile';
export { useDossierEditing, useDossierUpdate } from './dossierEditing';
