import { expect, it } from 'vitest';
import { findNicknames } from './nicknames';

it.each([
  ['reads memory, aka the Inkblot bug.', ['Inkblot']],
  ['runs commands, aka "ShellGame." NOTE: more', ['ShellGame']],
  ['Dubbed “ProxyMoth,” it is chainable', ['ProxyMoth']],
  ['It is also known under the moniker of PaperCut2. Patch it.', ['PaperCut2']],
  ['It has the moniker of "Wet Pipe."', ['Wet Pipe']],
  ['a padding oracle, aka the "BEAGLE" issue.', ['BEAGLE']],
  ['as in the "Glowfly" attack, aka GLOWFLY.', ['Glowfly']],
  ['The library (aka LibMoth) 2.1 crashes.', []],
  ['aka "Gate Remote Code Execution Vulnerability."', []],
  ['crashes, aka Bug ID CSCab12345.', []],
  ['crashes, aka XSA-999.', []],
  ['via the "Remember Me" feature, formerly known as Login.', []],
])('in %j finds %j', (text, names) => expect(findNicknames(text)).toEqual(names));
