import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { isIocListCut } from './checkSearch';
import type { Search, SearchScope } from './scopes';
import { searchBarMachine } from './searchBarMachine';

function start(scope: SearchScope) {
  const searches: Search[] = [];
  const cleared: SearchScope[] = [];
  const machine = searchBarMachine.provide({
    actions: {
      search: (_, search) => void searches.push(search),
      clear: (_, params) => void cleared.push(params.scope),
    },
  });
  const bar = createActor(machine, { input: { scope, term: '' } }).start();
  const submit = (term: string) => {
    bar.send({ type: 'typed', term });
    bar.send({ type: 'submitted' });
    return bar.getSnapshot().context.problem;
  };
  return { bar, submit, searches, cleared };
}

const addresses = (count: number, joint = ' ') =>
  Array.from({ length: count }, (_, index) => `192.0.2.${index}`).join(joint);

describe('the search bar', () => {
  it('searches for the trimmed term', () => {
    const { submit, searches } = start('all');
    expect(submit('  log4j ')).toBeNull();
    expect(searches).toEqual([{ scope: 'all', term: 'log4j' }]);
  });

  it.each<[SearchScope, string, string]>([
    ['all', '', 'tooShort'],
    ['iocs', ' a ', 'tooShort'],
    ['reports', '😀', 'tooShort'],
    ['all', 'a AND', 'missingOperand'],
    ['actors', 'title:x', 'unknownField'],
    ['sightings', 'first_seen_from:31/12/2026', 'badDate'],
    ['iocs', addresses(201), 'tooManyIocs'],
  ])('in %s refuses %s and keeps it', (scope, term, code) => {
    const { bar, submit, searches } = start(scope);
    expect(submit(term)?.code).toBe(code);
    expect(searches).toEqual([]);
    expect(bar.getSnapshot().context.term).toBe(term);
  });

  it.each<[SearchScope, string]>([
    ['reports', ''],
    ['cves', '*'],
    ['iocs', addresses(200, ' AND ')],
    ['aiSearch', 'who (else'],
  ])('in %s accepts %s', (scope, term) => {
    const { submit, searches } = start(scope);
    submit(term);
    expect(searches).toEqual([{ scope, term }]);
  });

  it('marks the place in the text as typed', () => {
    expect(start('all').submit('  loader (v2')).toMatchObject({ span: { start: 9, end: 10 } });
  });

  it('does nothing with an empty question', () => {
    const { submit, searches } = start('aiSearch');
    expect(submit(' ')).toBeNull();
    expect(searches).toEqual([]);
  });

  it('drops the error when the scope changes', () => {
    const { bar, submit } = start('all');
    submit('a');
    bar.send({ type: 'scopeChosen', scope: 'actors' });
    expect(bar.getSnapshot().context).toEqual({ scope: 'actors', term: 'a', problem: null });
  });

  it('clears the term and tells the host which scope', () => {
    const { bar, submit, cleared } = start('actors');
    submit('"open');
    bar.send({ type: 'cleared' });
    expect(bar.getSnapshot().context).toMatchObject({ term: '', problem: null });
    expect(cleared).toEqual(['actors']);
  });

  it('runs a recent search in its own scope', () => {
    const { bar, searches } = start('all');
    bar.send({ type: 'submitted', search: { scope: 'cves', term: 'kev:true' } });
    expect(searches).toEqual([{ scope: 'cves', term: 'kev:true' }]);
  });

  it('follows the route, and keeps the term on a page that has none', () => {
    const { bar } = start('all');
    bar.send({ type: 'routed', scope: 'reports', term: 'heron' });
    bar.send({ type: 'routed', scope: 'actors', term: null });
    expect(bar.getSnapshot().context).toMatchObject({ scope: 'actors', term: 'heron' });
  });

  it.each([
    ['aiSearch', 'Who targets ports?'],
    ['iocs', addresses(3)],
  ] as const)('leaves what was asked in %s behind when a result is opened', (scope, term) => {
    const { bar } = start('all');
    bar.send({ type: 'routed', scope, term });
    bar.send({ type: 'routed', scope: 'actors', term: null });
    expect(bar.getSnapshot().context).toMatchObject({ scope: 'actors', term: '' });
  });

  it('shows a failure until it recovers, but not over new typing', () => {
    const { bar } = start('all');
    bar.send({ type: 'failed' });
    expect(bar.getSnapshot().value).toBe('failed');
    bar.send({ type: 'recovered' });
    expect(bar.getSnapshot().value).toBe('settled');
    bar.send({ type: 'typed', term: 'next' });
    bar.send({ type: 'failed' });
    expect(bar.getSnapshot().value).toBe('editing');
  });

  it('warns from the 46th indicator, in scope All only', () => {
    expect(isIocListCut({ scope: 'all', term: addresses(45) })).toBe(false);
    expect(isIocListCut({ scope: 'all', term: addresses(46) })).toBe(true);
    expect(isIocListCut({ scope: 'iocs', term: addresses(46) })).toBe(false);
  });
});
