import english from '../../../locales/en-US/tour.json';

export const tourStrings = { name: 'tour', english } as const;
