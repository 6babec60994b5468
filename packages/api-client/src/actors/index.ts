export * from './dossier';
export { useDossierEditing, useDossierUpdate } from './dossierEditing';
