import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { expect, it } from 'vitest';
import { refresh } from './refresh';

/** A query whose reads the test answers, in any order. */
function watched(client: QueryClient, key: string) {
  const answers: ((value: string) => void)[] = [];
  const observer = new QueryObserver(client, {
    queryKey: [key],
    queryFn: () => new Promise<string>((answer) => answers.push(answer)),
    staleTime: Infinity,
  });
  return { answers, observer, leave: observer.subscribe(() => {}) };
}

it('replaces a first read that began before the change, and no other', async () => {
  const client = new QueryClient();
  const [changed, other] = [watched(client, 'changed'), watched(client, 'other')];
  const refreshed = refresh(client, { queryKey: ['changed'] });
  expect([changed.answers.length, other.answers.length]).toEqual([2, 1]);

  changed.answers[1]('after');
  changed.answers[0]('before');
  await refreshed;
  expect(changed.observer.getCurrentResult()).toMatchObject({ data: 'after', error: null });
});

it('drops the first read of a page that was left, and reads again on return', async () => {
  const client = new QueryClient();
  const first = watched(client, 'changed');
  first.leave();
  await refresh(client, { queryKey: ['changed'] });
  first.answers[0]('before');
  await new Promise((resolve) => setTimeout(resolve));

  const second = watched(client, 'changed');
  expect(second.observer.getCurrentResult()).toMatchObject({ status: 'pending', error: null });
  expect(second.answers).toHaveLength(1);
});
