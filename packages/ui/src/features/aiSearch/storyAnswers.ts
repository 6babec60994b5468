import type { AiAnswer } from '@farwatch/domain';

const LURE = 'Brass Heron sends forged berthing invoices to port operators.';
const SECTORS = 'Brass Heron targets these sectors: Maritime, Logistics.';

export const quotedAnswer: AiAnswer = {
  refId: 'quoted',
  question: 'Who does Brass Heron go after?',
  mode: 'quoted',
  language: 'en',
  statements: [
    { text: LURE, kind: 'quoted', citations: [1] },
    { text: SECTORS, kind: 'fact', citations: [2] },
  ],
  references: [
    {
      id: 'r1',
      kind: 'report',
      title: 'Forged invoices at ports',
      passage: LURE,
      tlp: 'AMBER',
      date: '2026-05-04',
      anchor: 'passage-1-00000',
    },
    {
      id: 'a1',
      kind: 'dossier',
      title: 'Brass Heron',
      passage: SECTORS,
      tlp: 'CLEAR',
      date: null,
      anchor: 'fact-targetedSectors',
    },
  ],
  text: `${LURE} [1]\n\n${SECTORS} [2]`,
  englishQuestion: 'Who does Brass Heron go after?',
  englishText: `${LURE} [1]\n\n${SECTORS} [2]`,
};

export const writtenAnswer: AiAnswer = {
  ...quotedAnswer,
  refId: 'written',
  question: 'Wen greift Brass Heron an?',
  mode: 'model',
  language: 'de',
  statements: [
    { text: 'Brass Heron greift Hafenbetreiber an.', kind: 'written', citations: [1, 2] },
    { text: 'Die Gruppe hat 40 Mitglieder.', kind: 'unsupported', citations: [] },
  ],
  englishText:
    'Brass Heron attacks port operators. [1] [2]\n\nThe group has 40 members. [unsupported]',
};

export const declinedAnswer: AiAnswer = {
  ...quotedAnswer,
  refId: 'declined',
  statements: [],
  references: [],
};
