import english from '../../../locales/en-US/dossier.json';

export const dossierStrings = { name: 'dossier', english } as const;
