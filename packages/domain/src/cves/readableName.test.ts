import { expect, it } from 'vitest';
import { readableName } from './readableName';

it.each([
  ['http_server', 'HTTP Server'],
  ['ios,_ipados,_and_macos', 'iOS, iPadOS, and macOS'],
  ['authenticator_for_ios', 'Authenticator for iOS'],
  ['ios', 'iOS / IOS'],
  ['ios_and_ios_xe_software', 'IOS and IOS XE Software'],
  ['the_events_calendar', 'The Events Calendar'],
  ['single_sign_on', 'Single Sign On'],
  ['sign-on_agent_(sdk)', 'Sign-On Agent (SDK)'],
])('reads %s as %s', (key, name) => {
  expect(readableName(key)).toBe(name);
});

it.each([
  ['apple', 'ios', 'iOS'],
  ['cisco', 'ios', 'IOS'],
  ['cisco', 'jabber_for_ios', 'Jabber for iOS'],
])("reads %s's %s as %s", (vendor, key, name) => {
  expect(readableName(key, vendor)).toBe(name);
});
