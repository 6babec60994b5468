import { expect, it } from 'vitest';
import { readAuditFilters, writeAuditFilters } from './auditLog';
import { readDirectoryState, sortTableBy, writeDirectoryState } from './directoryState';
import { readOutboxFilters, writeOutboxFilters } from './outbox';

const from = (parameters) => (name) => parameters[name] ?? null;

it.each([
  [
    readDirectoryState,
    writeDirectoryState,
    {
      by: 'user',
      q: 'a b',
      locked: 'org',
      status: 'invited',
      org_sort: '-name',
      user_sort: 'last_login',
      user_page: '2',
      org_size: '50',
    },
  ],
  [readAuditFilters, writeAuditFilters, { q: 'ada', action: 'rights', from: '2026-01-02' }],
  [readAuditFilters, writeAuditFilters, { action: 'signedIn', date: 'LAST_7_DAYS', page: '3' }],
  [readOutboxFilters, writeOutboxFilters, { term: 'ada', state: 'failed', size: '100' }],
])('writes back what it read, and drops what makes no sense (%#)', (read, write, parameters) => {
  expect(write(read(from(parameters)))).toEqual(parameters);
  const nonsense = (name) => (['q', 'term'].includes(name) ? null : '-1e9');
  expect(write(read(nonsense))).toEqual({});
});

it('turns a sort round when it is chosen again, from the first page', () => {
  const { user } = readDirectoryState(from({ user_page: '4' }));
  expect(user).toMatchObject({ sort: 'last_login', asc: false });
  expect(sortTableBy(user, 'last_login')).toMatchObject({ asc: true, page: 1 });
  expect(sortTableBy(sortTableBy(user, 'name'), 'name')).toMatchObject({
    sort: 'name',
    asc: false,
  });
});
