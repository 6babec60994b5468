import type { Loadable, Matches, ReceivedAiFeedback } from '@farwatch/domain';
import { MessageSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { DateText, EmptyState, Loaded } from '../../../patterns';
import { Badge, Card, Disclosure, Heading, Text } from '../../../primitives';
import { Pagination, type PaginationProps } from '../../lists/Pagination/Pagination';
import { RowFacts, Sheet } from '../../lists/rowLayout';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { Stack } from '../aiLayout';

export interface AiFeedbackPageProps {
  feedback: Loadable<Matches<ReceivedAiFeedback>>;
  paging: Pick<PaginationProps, 'page' | 'size' | 'onPageChange'>;
}

const Written = styled(Text)`
  max-inline-size: var(--fw-size-prose);
  white-space: pre-line;
`;

function Entry({ entry }: { entry: ReceivedAiFeedback }): ReactElement {
  const t = useStrings(aiSearchStrings);
  const sources = entry.sourceTitles.map((title, index) => `[${index + 1}] ${title}`);
  return (
    <Card>
      <Stack>
        <RowFacts>
          <Badge tone={entry.isHelpful ? 'success' : 'warning'}>
            {t(entry.isHelpful ? 'feedback.helpful' : 'feedback.unhelpful')}
          </Badge>
          <DateText value={entry.givenAt} />
          <bdi>{entry.email}</bdi>
          <bdi>{entry.organisationName}</bdi>
        </RowFacts>
        <Heading level={2} size="small" dir="auto">
          {entry.question}
        </Heading>
        {entry.comment && <Written dir="auto">{entry.comment}</Written>}
        <Disclosure title={t('received.answer')}>
          <Written size="table" dir="auto">
            {`${entry.answer}\n\n${sources.join('\n')}`}
          </Written>
        </Disclosure>
      </Stack>
    </Card>
  );
}

export function AiFeedbackPage({ feedback, paging }: AiFeedbackPageProps): ReactElement {
  const t = useStrings(aiSearchStrings);
  return (
    <TitledPage title={t('received.title')}>
      <Loaded value={feedback}>
        {({ totalCount, rows }) =>
          totalCount === 0 ? (
            <Sheet>
              <EmptyState
                icon={<MessageSquare />}
                title={t('received.none')}
                description={t('received.noneHint')}
              />
            </Sheet>
          ) : (
            <Stack>
              {rows.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
              <Pagination {...paging} totalCount={totalCount} />
            </Stack>
          )
        }
      </Loaded>
    </TitledPage>
  );
}
