import type { Caller } from '../../testing/testServer';

const ASK = {
  type: 'request-for-information',
  aspect: 'actor',
  subject: 'Paper Moth',
  description: 'Who are they?',
};

const argumentsOf = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');

async function idFrom(caller: Caller, mutation: string, values: object): Promise<string> {
  return (
    (await caller.get(`mutation { ${mutation}(${argumentsOf(values)}) { id } }`)) as { id: string }
  ).id;
}

export const raise = (caller: Caller, values = {}, family = 'ti'): Promise<string> =>
  idFrom(caller, `${family}ServiceRequest`, { ...ASK, ...values });

export const answer = (caller: Caller, id: string, text: string, more = {}): Promise<string> =>
  idFrom(caller, 'answerServiceRequest', { id, text, ...more });

export const reply = (caller: Caller, id: string, text: string, more = {}): Promise<string> =>
  idFrom(caller, 'replyToServiceRequest', { id, text, ...more });

export const read = (caller: Caller, id: string, fields = 'id'): Promise<unknown> =>
  caller.get(`{ serviceRequest(id: "${id}") { ${fields} } }`);
