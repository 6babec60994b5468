import { expect, it } from 'vitest';
import { readInvitees } from './invitees';

const read = (text) =>
  readInvitees(text).map(({ email, firstName, surname }) =>
    [email, firstName, surname].filter(Boolean).join('|'),
  );
const BARE = ['a@x.example', 'b@x.example'];
const NAMED = ['a@x.example|Ada|Sample', 'b@x.example|Bo|Specimen'];

it.each([
  ['\uFEFFa@x.example\r\n\r\n b@x.example\u200B \r\n', BARE],
  ['a@x.example,b@x.example,', BARE],
  ['a@x.example\u00A0b@x.example.', BARE],
  ["'a@x.example' <a@x.example>; b@x.example (b@x.example) <B@x.example>", BARE],
  ['- mailto:a@x.example\n2. [b@x.example](mailto:b@x.example)', BARE],
  ['To: Sample, Ada <a@x.example>; "Specimen, Bo" <b@x.example>', NAMED],
  ['Ada Sample <a@x.example>, “Bo Specimen” <b@x.example>', NAMED],
  ['First name\tSurname\tE-mail\nAda\tSample\ta@x.example\nBo\tSpecimen\tb@x.example', NAMED],
  ['"email";"name"\n"a@x.example";"Ada Sample"\n;;\n"b@x.example";"Bo Specimen"', NAMED],
  [
    'sep=;\nOur team;;\nSURNAME;First Name;Email\nSample;Ada;a@x.example\nSpecimen;Bo;b@x.example',
    NAMED,
  ],
  ['Team,Email,Name,Role\nSOC,a@x.example,"Sample, Ada",Lead\n,b@x.example,Bo Specimen,', NAMED],
  ['Vorname;Name;E-Mail-Adresse\nAda;Sample;a@x.example\nBo;Specimen;b@x.example', NAMED],
  ["Ada O'Sample <o’sample+ti@x.example>", ["o'sample+ti@x.example|Ada|O'Sample"]],
  ['J.R. Sample <a@x.example>', ['a@x.example|J.R.|Sample']],
  ['ada.sample <a@x.example>', ['a@x.example|ada.sample']],
])('reads %j', (text, expected) => expect(read(text)).toEqual(expected));

it.each([
  ['a@x.example\nBo Specimen', ['a@x.example', 'Bo Specimen']],
  ['Name,Email\na@x.example\nbo', ['a@x.example', 'bo']],
  ['Email,Deputy\na@x.example,b@x.example', BARE],
  ['a@x.example, bo, c@x.example', ['a@x.example', 'bo', 'c@x.example']],
  ['a@x.example, b.x.example', ['a@x.example', 'b.x.example']],
  ['b.x.example; Ada <a@x.example>', ['b.x.example', 'a@x.example|Ada']],
  ['a@x.example, a@x.example', ['a@x.example', 'a@x.example']],
])('loses nothing of %j', (text, expected) => expect(read(text)).toEqual(expected));
