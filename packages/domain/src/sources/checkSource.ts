import type { LiveSourceKind, SourceChange } from './source';

export type SourceProblem =
  'nameMissing' | 'nameTooLong' | 'notWebAddress' | 'passwordInAddress' | 'badHeader' | 'badToken';

export type SourceProblems = Partial<Record<keyof SourceChange, SourceProblem>>;

const HEADER_NAME = /^[a-z][\w-]{0,63}$/i;
const TRANSPORT_HEADER =
  /^(?:host|connection|upgrade|expect|te|trailer|(?:accept|content|transfer|if|proxy)(?:-.*)?)$/i;

/** The problems of the fields that are given. The form and the server both check with this. */
export function checkSource(kind: LiveSourceKind, change: SourceChange): SourceProblems {
  const problems: SourceProblems = {};
  const [name, address, header, token] = [
    change.name,
    change.address,
    change.tokenHeader,
    change.token,
  ].map((text) => text?.trim());
  if (name === '') problems.name = 'nameMissing';
  if (name && name.length > 80) problems.name = 'nameTooLong';
  if (address || (address === '' && kind === 'misp')) {
    if (!/^https?:\/\/[^\s/?#\\]\S{0,2000}$/i.test(address)) problems.address = 'notWebAddress';
    else if (/^https?:\/\/[^/?#]*@/i.test(address)) problems.address = 'passwordInAddress';
  }
  if (header && (!HEADER_NAME.test(header) || TRANSPORT_HEADER.test(header)))
    problems.tokenHeader = 'badHeader';
  if (token && !/^[ -~]{1,4000}$/.test(token)) problems.token = 'badToken';
  return problems;
}
