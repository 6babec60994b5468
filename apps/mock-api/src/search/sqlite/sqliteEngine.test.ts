import { expect, it, onTestFinished } from 'vitest';
import { sighting } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { EVERYTHING } from '../engine';
import { SqliteEngine } from './sqliteEngine';

// What both engines must do is in ../engine.test.ts.

it('stops a search that is past its time', async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  await server.store([sighting('s1')]);
  const engine = new SqliteEngine(`${server.folder}/data/search.db`, 0);
  const search = {
    kind: 'text',
    fields: ['sighting_id'],
    query: { kind: 'pattern', pattern: '*1*' },
  };
  await expect(
    engine.search({ collection: 'sightings', visible: EVERYTHING, query: search }),
  ).rejects.toMatchObject({
    code: 'TOO_COSTLY',
  });
  await engine.close();
});
