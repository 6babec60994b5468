import type { AiHandOverReply, AiHandOverRequest } from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import type { Word } from '../../i18n/translate';
import { readableReports } from '../reports/visibility';

const LONGEST_SUBJECT = 120;

/** A request travels by mail, so it holds no passage and no RED report's title. */
export async function draftRequest(
  context: Context,
  { ask, reference_ids: ids = [] }: AiHandOverRequest,
  word: Word,
): Promise<AiHandOverReply['data']> {
  const reports =
    ids.length === 0
      ? []
      : await readableReports(context)
          .select('title')
          .where('public_id', 'in', ids)
          .where('tlp', '!=', 'RED')
          .orderBy('title')
          .execute();
  const line = [...ask.replace(/\s+/g, ' ')];
  const read = reports.map(({ title }) => `\n- ${title}`).join('');
  return {
    subject:
      line.length > LONGEST_SUBJECT
        ? `${line.slice(0, LONGEST_SUBJECT - 1).join('')}…`
        : line.join(''),
    description: read ? `${ask}\n\n${word(say('aiSearch:pointedTo'))}${read}` : ask,
  };
}
