import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { MockServer } from '../testing/mockServer';
import { checkLiteralHost, guardedLookup, isPermitted, parseRanges } from './addressGuard';
import { download } from './download';

describe('the address guard, with no connection made', () => {
  it.each(
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.0.1 172.31.0.1 192.168.0.1 198.18.0.1 224.0.0.1
     255.255.255.255 :: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::a00:1
     64:ff9b::a00:1 2002:a00:1:: feed.example`.split(/\s+/),
  )('refuses %s', (address) => expect(isPermitted(address, [])).toBe(false));

  it.each(['172.32.0.1', '100.128.0.1', '2a00::1'])('permits %s', (address) =>
    expect(isPermitted(address, [])).toBe(true),
  );

  it("permits the operator's ranges and nothing beside them", () => {
    const allowed = parseRanges('10.1.0.0/16, fd00::1');
    const permitted = ['10.1.9.9', 'fd00::1', '10.2.0.1', 'fd00::2'].map((address) =>
      isPermitted(address, allowed),
    );
    expect(permitted).toEqual([true, true, false, false]);
    expect(() => parseRanges('true')).toThrow('not "true"');
  });

  it.each(['2130706433', '0x7f.1', '127.1', '[::ffff:127.0.0.1]'])('reads the host %s', (host) =>
    expect(() => checkLiteralHost(new URL(`http://${host}/`), [])).toThrow('private or local'),
  );

  it('refuses a name when any of its addresses is private', async () => {
    const found = ['172.32.0.1', '10.0.0.1'].map((address) => ({ address, family: 4 }));
    const lookup = guardedLookup(async () => found, []);
    const error = await new Promise((done) => lookup('feed.example', { all: true }, done));
    expect(error.message).toContain('feed.example is a private or local address');
  });
});

describe('a download', () => {
  let home, other, folder;
  beforeEach(async () => {
    [home, other] = [await MockServer.start(), await MockServer.start()];
    other.answer = (_asked, response) => response.end('content');
    folder = mkdtempSync(join(tmpdir(), 'farwatch-test-'));
  });
  afterEach(async () => {
    await Promise.all([home.stop(), other.stop()]);
    rmSync(folder, { recursive: true });
  });

  const named = (mock) => mock.url.replace('127.0.0.1', 'feed.example');
  const allowedRanges = parseRanges('127.0.0.1');
  async function get(address, endpoint = {}, silenceMs = 30_000) {
    const [url, path] = [new URL(address), join(folder, 'file')];
    const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
    await download(
      { url, path, mostMegabytes: 1 },
      { url, isTrusted: true, allowedRanges: [], secret: null, ...endpoint },
      { resolve, sleep: async () => {}, silenceMs, deadlineMs: 60_000 },
      () => new Date(),
    );
    return readFileSync(path, 'utf8');
  }

  it('reaches a typed name that resolves to this machine only when that is allowed', async () => {
    await expect(get(named(other), { isTrusted: false })).rejects.toThrow('private or local');
    expect(other.asked).toEqual([]);
    expect(await get(named(other), { isTrusted: false, allowedRanges })).toBe('content');
  });

  it('is not redirected to a local address, by number or by name', async () => {
    for (const location of [other.url, named(other)]) {
      home.answer = (_asked, response) => response.writeHead(302, { location }).end();
      await expect(get(home.url)).rejects.toThrow('private or local');
    }
    expect(other.asked).toEqual([]);
  });

  it('sends its secret to its own origin alone', async () => {
    home.answer = ({ url }, response) =>
      response.writeHead(302, { location: url.pathname === '/' ? '/next' : other.url }).end();
    await get(home.url, { allowedRanges, secret: { header: 'apiKey', value: 'secret' } });
    const keys = [...home.asked, ...other.asked].map(({ headers }) => headers.apikey);
    expect(keys).toEqual(['secret', 'secret', undefined]);
  });

  it('is unpacked', async () => {
    home.answer = (_asked, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('content'));
    expect(await get(home.url)).toBe('content');
  });

  it.each([
    ['redirects more than 5 times', 302, { location: '/' }],
    ['asks for a wait of 60 minutes', 429, { 'retry-after': '3600' }],
    ['larger than the limit of 1 MB', 200, { 'content-encoding': 'gzip' }],
  ])('gives up when it %s', async (reason, status, headers) => {
    home.answer = (_asked, response) =>
      response.writeHead(status, headers).end(gzipSync(Buffer.alloc(2_000_000)));
    await expect(get(home.url)).rejects.toThrow(reason);
  });

  it('starts again when the connection breaks', async () => {
    home.answer = (_asked, response) =>
      home.asked.length > 1
        ? response.end('whole')
        : response.write('half of', () => response.destroy());
    expect(await get(home.url)).toBe('whole');
  });

  it('gives up on a server that falls silent', async () => {
    home.answer = (_asked, response) => response.write('a start');
    await expect(get(home.url, {}, 30)).rejects.toThrow('took too long to answer (tried 6 times)');
  });
});
