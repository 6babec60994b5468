import { iocsFromPairs, type RequestAnswers, type RequestFormId } from '@farwatch/domain';
import { useLocation } from 'react-router-dom';

export interface Prefill {
  /** Each prefill has a draft of its own, so that neither it nor another draft is overwritten. */
  readonly slot: string;
  readonly answers: RequestAnswers;
  readonly reportId: string | null;
}

function fingerprintOf(text: string): string {
  let hash = 0;
  for (const letter of text) hash = (hash * 131 + (letter.codePointAt(0) ?? 0)) % 2 ** 45;
  return hash.toString(36);
}

/** What the address and the history state say that a form is about. */
export function usePrefill(type: RequestFormId): Prefill {
  const location = useLocation();
  const parameters = new URLSearchParams(location.search);
  const { subject, description } = Object(Object(location.state).prefill) as Record<
    string,
    unknown
  >;
  const iocs = iocsFromPairs(parameters.getAll('ioc'), parameters.getAll('type'));
  const sighting = parameters.get('sighting');
  const reportId = parameters.get('report') || null;
  const answers: RequestAnswers = {
    ...(typeof subject === 'string' && { subject }),
    ...(typeof description === 'string' && { description }),
    ...(iocs.length > 0 && { iocs }),
    ...(sighting && { sighting }),
  };
  const isPlain = Object.keys(answers).length === 0 && reportId === null;
  const origin =
    parameters.get('draft') ?? (isPlain ? '' : fingerprintOf(JSON.stringify([answers, reportId])));
  return { slot: `${type}.${origin}`, answers, reportId };
}
