import english from '../../../locales/en-US/iocPaste.json';

export const iocPasteStrings = { name: 'iocPaste', english } as const;
