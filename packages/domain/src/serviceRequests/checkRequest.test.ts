import { describe, expect, it } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import {
  checkRequest,
  iocsFromPairs,
  REQUEST_FAMILIES,
  requestForm,
  startingAnswers,
  submissionMachine,
} from '.';

const now = new Date('2099-03-10T06:00:00Z');
const sender = { email: 'Me@elsewhere.example', domains: ['customer.example'] };
const check = (id, answers) =>
  checkRequest(requestForm(id), answers, { now, sender, isBrief: true });
const emails = (count) => Array.from({ length: count }, (_, at) => `u${at}@customer.example`);

describe('request forms', () => {
  it('come in families of eleven, two, five and three', () => {
    expect(Object.values(REQUEST_FAMILIES).map(({ length }) => length)).toEqual([11, 2, 5, 3]);
  });

  it('name all that an empty form lacks', () => {
    const { problems } = checkRequest(
      requestForm('wireless-test'),
      { hasAuthority: false },
      { now, sender },
    );
    expect(Object.entries(problems).map(([name, { code }]) => `${name} ${code}`)).toEqual([
      'subject required',
      'description required',
      'targets tooFew',
      'sites tooFew',
      'networks tooFew',
      'hasAuthority unconfirmed',
      'responseDate required',
      'latestResponseDate required',
      'responseEmails tooFew',
    ]);
  });

  it.each([
    ['feedback', { subject: ' \n\0' }, 'required'],
    ['feedback', { subject: 'x'.repeat(251) }, 'tooLong'],
    ['feedback', { subject: 7 }, 'wrongKind'],
    ['feedback', { rating: '6' }, 'notAChoice'],
    ['feedback', { responseDate: '31/04/2099' }, 'badDate'],
    ['feedback', { responseDate: '2099-03-08' }, 'inThePast'],
    ['feedback', { responseEmails: emails(11) }, 'tooMany'],
    ['build-review', { builds: emails(101) }, 'listTooLong'],
    ['feedback', { responseEmails: ['a@customer.example,b@other.example'] }, 'responseEmail'],
    ['feedback', { responseEmails: ['a@notcustomer.example'] }, 'outsideDomains'],
    ['feedback', { responseEmails: ['a@customer.example.other.example'] }, 'outsideDomains'],
    ['feedback', { attachments: [{ id: 'a', name: 'a', size: 25 * 1024 ** 2 + 1 }] }, 'tooLarge'],
    ['build-review', { latestResponseDate: '2099-04-01', responseDate: '2099-04-02' }, 'tooEarly'],
    ['emergency-ir', { beganOn: '2099-03-11' }, 'inTheFuture'],
    ['emergency-ir', { phone: 'call me' }, 'phone'],
    ['raa-hours', { hours: '-2' }, 'hours'],
    ['infra-pen-testing', { ranges: ['192.0.2.0/33'] }, 'range'],
    ['ioc-clarification', { iocs: [{ type: 'md5', value: 'abc' }] }, 'ioc'],
    ['malware-anlys', { sample: '' }, 'requiredUnless'],
  ])('%s refuses case %#', (id, answers, code) => {
    expect(check(id, answers).problems).toEqual({
      [Object.keys(answers)[0]]: expect.objectContaining({ code }),
    });
  });

  it('read answers as people write them', () => {
    expect(
      check('malware-anlys', {
        subject: ' Two\r\nlines ',
        sample: '',
        attachments: [{ id: 'a', name: 'a.bin', size: 1 }],
        iocs: [{ type: 'IP', value: '192.0.2[.]7' }],
        raisedIocs: false,
        severity: 'HIGH',
        // Still today west of Greenwich.
        responseDate: '2099-03-09 10:00:00',
        responseEmails: [' <A@Customer.example>', 'a@customer.example', 'me@elsewhere.example'],
      }),
    ).toEqual({
      problems: {},
      answers: {
        subject: 'Two lines',
        attachments: [{ id: 'a', name: 'a.bin', size: 1 }],
        iocs: [{ type: 'ipv4', value: '192.0.2.7' }],
        raisedIocs: false,
        severity: 'high',
        responseDate: '2099-03-09',
        responseEmails: ['a@customer.example', 'me@elsewhere.example'],
      },
    });
  });

  it('start with only what the form asks for', () => {
    const iocs = iocsFromPairs(['bad[.]example', 'no shape', 'bad.example', ''], ['domain', 'md5']);
    expect(startingAnswers(requestForm('ioc-clarification'), now, { iocs, browser: 'x' })).toEqual({
      responseDate: '2099-03-13',
      iocs: [
        { type: 'domain', value: 'bad.example' },
        { type: 'other', value: 'no shape' },
      ],
    });
  });
});

it('a submission goes once, only when valid, and again after a failure', async () => {
  const [finished, outcomes] = [[], [() => Promise.reject(new Error('down')), async () => 'r1']];
  const actor = createActor(
    submissionMachine.provide({
      actors: { send: fromPromise(() => outcomes.shift()()) },
      actions: { finish: (_, { id }) => finished.push(id) },
    }),
  ).start();
  for (const isValid of [false, true, true]) actor.send({ type: 'submit', isValid });
  const failed = await waitFor(actor, (state) => state.matches('editing'));
  expect([failed.context.refusals, failed.context.failure.message, outcomes.length]).toEqual([
    1,
    'down',
    1,
  ]);
  actor.send({ type: 'submit', isValid: true });
  await waitFor(actor, (state) => state.matches('sent'));
  expect(finished).toEqual(['r1']);
});
