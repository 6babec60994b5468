import { describe, expect, it } from 'vitest';
import { parseCpe } from './cpe';

describe('parseCpe', () => {
  it('keeps an escaped colon inside its field', () => {
    expect(
      parseCpe(String.raw`cpe:2.3:a:acme:hub\:_connector:2.5:beta:*:*:*:node.js:*:*`),
    ).toMatchObject({
      vendor: 'acme',
      product: 'hub:_connector',
      version: '2.5',
      update: 'beta',
      targetSoftware: 'node.js',
    });
  });

  it('ends a field at a colon after an escaped backslash', () => {
    expect(parseCpe(String.raw`cpe:2.3:a:acme:c\+\+\\:1`)).toMatchObject({
      product: 'c++\\',
      version: '1',
    });
  });

  it('tells "not applicable" from "any", and fills a short name with "any"', () => {
    expect(parseCpe('CPE:2.3:h:Acme:Box:-')).toMatchObject({
      part: 'h',
      product: 'box',
      version: '-',
      update: '*',
    });
  });

  it('reads a 2.2 URI', () => {
    expect(parseCpe('cpe:/o:acme:linux%2b:6::server')).toMatchObject({
      product: 'linux+',
      version: '6',
      update: '*',
      edition: 'server',
    });
  });

  it.each(['', 'acme box', 'cpe:2.3:x:acme:box', 'cpe:2.3:a:acme', `cpe:2.3:a${':x'.repeat(11)}`])(
    'refuses %j',
    (name) => expect(parseCpe(name)).toBeNull(),
  );
});
