import { describe, expect, it } from 'vitest';
import { createHighlighter } from './matching';
import { textQueryOf } from './textQuery';

function marked(value, text) {
  const query = textQueryOf(value.replaceAll('"', ''), value.startsWith('"'));
  return createHighlighter([query])(text).map(({ start, end }) => text.slice(start, end));
}

describe('highlighting', () => {
  it.each([
    ['log4shell', 'The Log4j/Log4Shell flaw', 'Log4Shell'],
    ['a.example', 'See www.a.example.', 'a.example'],
    ['a.example', 'Æther at www[.]a[.]example today', 'a[.]example'],
    ['hxxps[://]a(dot)example', 'at https://a.example/x', 'https://a.example'],
    ['c++', 'Written in C/C++, mostly', 'C++'],
    ['notepad', 'Notepad++ update', 'Notepad'],
    ['munchen', 'Straße in München', 'München'],
    ['munchen', 'in Mu\u0308nchen!', 'Mu\u0308nchen'],
    ['STRASSE', 'Die Straße', 'Straße'],
    ['攻撃', '標的型攻撃メール', '攻撃'],
    ['log4j', 'Apache的Log4j漏洞', 'Log4j'],
    ['"spear phishing"', 'A spear-phishing wave', 'spear-phishing'],
    ['CVE-2099-1', 'cve\u20112099\u20111 again', 'cve\u20112099\u20111'],
    ['ran*ware', 'Ransomware, mostly', 'Ransomware'],
    ['*ware', '(spyware)', 'spyware'],
    ['t1059.00?', 'Uses T1059.001.', 'T1059.001'],
    ['sip://*', 'calls sip://desk.example', 'sip://'],
  ])('%s marks its match in %s', (value, text, expected) => {
    expect(marked(value, text)).toEqual([expected]);
  });

  it.each([
    ['c++', 'Written in C, mostly'],
    ['"c++ library"', 'A C library'],
    ['192.0.2.1', 'at 192.0.2.10'],
    ['a.example', 'a example, data.example'],
    ['log', 'Log4j'],
    ['http://a.example/x?z=1', 'http://a.example/x/z=1'],
    ['"a*"', 'abc'],
    ['か', 'が'],
    ['++', 'c++'],
  ])('%s does not match %s', (value, text) => {
    expect(marked(value, text)).toEqual([]);
  });

  it('does not backtrack on a pattern of many stars', () => {
    expect(marked(`${'*a'.repeat(200)}*b*c`, `c${'a'.repeat(20_000)}b`)).toEqual([]);
  });
});
