import type { RequestAnswers, ServiceRequest } from '@farwatch/domain';
import { useState } from 'react';
import type { RequestDraft } from './submission';

export const request: ServiceRequest = {
  id: '7f7c6430aa51d2e09b33',
  type: 'ioc-clarification',
  subject: 'Is this domain still hostile?',
  status: 'OPEN',
  isEmergency: false,
  isBrief: false,
  createdDate: '2099-03-01T09:30:00Z',
  updatedDate: '2099-03-02T11:00:00Z',
  responseDate: '2099-03-04',
  senderName: 'Quinn Standin',
  senderEmail: 'quinn@customer.example',
  organisationName: 'Quillfeather Bank',
  answers: {
    description: 'Our proxy saw <b>40</b> requests.',
    iocs: [{ type: 'domain', value: 'bad.example' }],
    attachments: [{ id: 'f1', name: 'proxy.log', size: 20_480 }],
    responseDate: '2099-03-04',
    responseEmails: ['quinn@customer.example'],
  },
  messages: [
    {
      id: 'm1',
      authorName: 'Ada Sample',
      isFromDesk: true,
      closes: false,
      text: 'Which hosts made them?',
      createdDate: '2099-03-02T11:00:00Z',
      attachments: [],
    },
  ],
};

export const draftOf = (
  answers: RequestAnswers = {},
  more: Partial<RequestDraft> = {},
): RequestDraft => ({
  answers,
  onChange: () => {},
  onUpload: ({ name, size }) => Promise.resolve({ id: name, name, size }),
  isSending: false,
  refusals: 0,
  failure: null,
  ...more,
});

export function useStoryDraft(first: RequestDraft): RequestDraft {
  const [answers, setAnswers] = useState(first.answers);
  return {
    ...first,
    answers,
    onChange: (changes) => setAnswers((all) => ({ ...all, ...changes })),
  };
}
