import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { deflateSync, gzipSync } from 'node:zlib';
import JSZip from 'jszip';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { pdfOf } from '../import/formats/documents/testing/pdfOf';
import { Author, titlesFound } from '../modules/publishing/testing';
import { TestServer } from '../testing/testServer';
import { CAN_LIMIT, copyOf, fileOf, prepare, serve, start, type Prepared } from './testing/rig';

const MB = 1024 * 1024;
const MOST_RESIDENT = 500 * MB;
const PEAK = /VmHWM:\s*(\d+) kB/;
const PRINTS_PEAK = fileOf(
  'peak.cjs',
  `process.on('exit', () => console.error(require('fs').readFileSync('/proc/self/status', 'utf8')));`,
);
const CAPPED = '--max-old-space-size=200';
const peakIn = (status: string): number => Number(PEAK.exec(status)?.[1]) * 1024;

/** A gzip file may be many gzip files in a row. */
const repeated = (packed: Buffer, times: number) => Buffer.concat(Array(times).fill(packed));
/** A few megabytes that unpack to `start` and then a terabyte of `filler`. */
function terabyte(start: string, filler: string): Buffer {
  const gigabyte = gzipSync(repeated(gzipSync(Buffer.alloc(MB, filler)), 1024));
  return Buffer.concat([gzipSync(gzipSync(start)), repeated(gigabyte, 1024)]);
}
const zipOf = (name: string, content: Buffer | string) =>
  new JSZip().file(name, content).generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });

async function zipsWithin(depth: number): Promise<Buffer> {
  return zipOf('inner', depth > 1 ? await zipsWithin(depth - 1) : 'a.example\n');
}

function zipClaiming(files: number): Buffer {
  const end = Buffer.alloc(98);
  end.write('504b0606', 0, 'hex');
  end.writeBigUInt64LE(BigInt(files), 32);
  end.write('504b0607', 56, 'hex');
  end.writeBigUInt64LE(4n, 64);
  end.write(`504b050600000000${'ff'.repeat(12)}`, 76, 'hex');
  return Buffer.concat([Buffer.from('504b0304', 'hex'), end]);
}

function pdfUnpackingTo(megabytes: number): Buffer {
  // Flushed blocks that refer to nothing before them can be repeated.
  const block = deflateSync(Buffer.alloc(MB, ' '), { finishFlush: 3 });
  const packed = deflateSync(Buffer.concat([block, repeated(block.subarray(2), megabytes)]));
  const stream = `<< /Filter [/FlateDecode /FlateDecode] /Length ${packed.length} >>\nstream\n${packed.toString('latin1')}\nendstream`;
  const sound = pdfOf([[['Text', 72, 72]]]).toString('latin1');
  return Buffer.from(
    sound.replace(/<< \/Length[^]*endstream/, () => stream),
    'latin1',
  );
}

let prepared: Prepared;
beforeAll(async () => void (prepared = await prepare()));

describe.skipIf(!CAN_LIMIT)('under a memory cap', { timeout: 240_000 }, () => {
  it('an import refuses each file that is past a limit, and stores the sound one after them', async () => {
    const cases: [name: string, content: Buffer | string, reason: RegExp][] = [
      ['gap.json.gz', terabyte('{"vulnerabilities":[', ' '), /unpacks to over 1024 MB/],
      [
        'record.json.gz',
        terabyte('{"vulnerabilities":[{"cve":{"id":"CVE-2099-0001"}},"', 'a'),
        /64 million/,
      ],
      [
        'line.zip',
        await zipOf('a.csv.gz', terabyte('a.example\nb.example\nc.example\n', 'a')),
        /16 million|50 MB/,
      ],
      ['report.md.gz', terabyte('# Report\n\n', 'Some words of prose. \n'), /50 MB/],
      ['inner.zip.gz', terabyte('PK\x03\x04', '\0'), /128 MB at most/],
      ['nested.zip', await zipsWithin(5), /nested more than 4 deep/],
      ['many.zip', zipClaiming(1_000_001), /over a million files/],
      ['deep.json', `{"vulnerabilities":${'['.repeat(2_000_000)}`, /./],
      ['wide.docx', await zipOf('[Content_Types].xml', Buffer.alloc(51 * MB, ' ')), /50 MB/],
      ['page.pdf', pdfUnpackingTo(20_000), /needs over 1,?024 MB of memory/],
    ];
    const paths = cases.map(([name, content]) => fileOf(name, content));
    const sound = fileOf('sound.pdf', pdfOf([[['Gateway intrusions', 72, 72, 20]]]));
    const { status, stdout, stderr } = await start(
      copyOf(prepared.folder),
      ['import', '--json', ...paths, sound],
      { NODE_OPTIONS: `${CAPPED} --require=${PRINTS_PEAK}` },
    ).ended;

    expect(status, stderr).toBe(2);
    const { rejected, byKind } = JSON.parse(stdout);
    for (const [at, [name, , reason]] of cases.entries()) {
      const own = rejected.filter(({ file }) => file.startsWith(paths[at]));
      expect.soft(own.at(-1)?.reason, name).toMatch(reason);
    }
    expect(byKind.report.added).toBe(1);
    expect(peakIn(stderr)).toBeLessThan(MOST_RESIDENT);
  });

  it('a server stops reading a body that has no end, refuses deep nesting, and serves on', async () => {
    const { run, admin } = await serve(prepared, { NODE_OPTIONS: CAPPED });
    /** The status of the reply, unless the connection ends first, and how much was sent by then. */
    const sendEndlessly = (path: string, token = prepared.tokens[0]) =>
      new Promise<[number | undefined, number]>((resolve) => {
        let megabytes = 0;
        async function* body(): AsyncGenerator<Buffer> {
          for (const chunk = Buffer.alloc(MB / 16, ' '); ; megabytes += 1 / 16) {
            yield chunk;
            // While the server keeps up no write has to wait, and the reply would never be read.
            await letOthersRun();
          }
        }
        const headers = { authorization: `Bearer ${token}` };
        const sending = request(`${run.url}/api/${path}`, { method: 'POST', headers }, (reply) => {
          resolve([reply.statusCode, megabytes]);
          sending.destroy();
        });
        pipeline(Readable.from(body()), sending, () => resolve([undefined, megabytes]));
      });
    const BUFFERED_BY_THE_SYSTEM = 64;
    for (const [path, limit] of Object.entries({
      'auth/login': 6,
      graphql: 6,
      'ioc/look-up': 5,
      'service_request/attachment?name=a.txt': 25,
      'ingestion/file?name=a.md': 50,
      'sources/nvd/upload?name=a.json': 512,
    })) {
      const [status, megabytes] = await sendEndlessly(path);
      expect.soft(status, path).toBe(413);
      expect.soft(megabytes, path).toBeLessThan(limit + BUFFERED_BY_THE_SYSTEM);
    }
    expect((await sendEndlessly('ingestion/file?name=a.md', 'fw_stranger'))[0]).toBe(401);

    const nested = '['.repeat(1_000_000) + ']'.repeat(1_000_000);
    const post = (path: string, body: string) => admin.caller.fetch(path, { method: 'POST', body });
    expect((await post('/api/ingestion', `{"form":{"tags":${nested}}}`)).status).toBe(400);
    const search = 'query ($term: String) { reports(searchTerm: $term) { totalCount } }';
    const reply = await post(
      '/api/graphql',
      `{"query":"${search}","variables":{"term":${nested}}}`,
    );
    expect.soft(reply.status).toBe(400);
    for (const term of ['('.repeat(21) + 'a' + ')'.repeat(21), 'a '.repeat(300), '('.repeat(5e6)]) {
      const { errors } = await admin.caller.ask(search, { term });
      expect.soft(errors).toMatchObject([{ extensions: { code: 'INVALID_QUERY' } }]);
    }
    const hosts = Array.from({ length: 250_000 }, (_, at) => `h${at}.example`).join('\n');
    expect(await (await post('/api/ioc/look-up', hosts)).text()).toContain('More than 10000 IOCs');

    const paste = 'mutation ($text: String!) { pasteOwnedProducts(text: $text) { __typename } }';
    for (const [text, cause] of [
      [hosts.slice(0, 100_000), /5000 products/],
      [hosts.repeat(2).slice(0, 4 * MB + 1), /4 MB/],
    ]) {
      expect.soft((await admin.caller.ask(paste, { text })).errors?.[0].message).toMatch(cause);
    }

    expect(await titlesFound(admin.caller)).toEqual([]);
    expect(peakIn(readFileSync(`/proc/${run.child.pid}/status`, 'utf8'))).toBeLessThan(
      MOST_RESIDENT,
    );
  });
});

it('refuses the 121st upload in ten minutes, and says how long to wait', async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  const author = new Author(await server.caller());
  const upload = () => author.call('POST', '/ingestion/file?name=a.md', Buffer.from(' '));
  for (let count = 0; count < 120; count++) expect((await upload())[0]).toBe(400);
  expect(await upload()).toMatchObject([429, { retryAfter: 600 }]);
  server.clock.now = new Date(+server.clock.now + 601_000);
  expect((await upload())[0]).toBe(400);
});
