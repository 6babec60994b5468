import { MAX_RATING, type ReaderRating } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { reportStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Panel, Table, Text } from '../../../primitives';
import { PanelFoot } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';

export interface ReaderRatingsProps {
  /** At least one. */
  ratings: readonly ReaderRating[];
}

const Feedback = styled.td`
  min-inline-size: 200px;
  white-space: pre-line;
  overflow-wrap: anywhere;
`;

/** What every reader made of a report, for the vendor's admins. */
export function ReaderRatings({ ratings }: ReaderRatingsProps): ReactElement {
  const t = useStrings(reportStrings);
  const { shown, toggle } = useFolded(ratings, 5);
  const count = ratings.length;
  const average = ratings.reduce((sum, { rating }) => sum + rating, 0) / count;
  const summary = (
    <Text size="table" tone="muted">
      {t('rating.average', { average, most: MAX_RATING, count })}
    </Text>
  );
  return (
    <Panel title={t('rating.readers')} actions={summary} isFlush>
      <Table label={t('rating.readers')}>
        <thead>
          <tr>
            {(['reader', 'rating', 'feedback', 'date'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`rating.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ email, organisationName, rating, feedback, date }) => (
            <tr key={email}>
              <th scope="row">
                {email}
                <Text as="div" size="meta" tone="muted">
                  {organisationName}
                </Text>
              </th>
              <td data-nowrap>{t('rating.stars', { count: rating })}</td>
              <Feedback dir="auto">{feedback}</Feedback>
              <td>
                <DateText value={date} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {toggle && <PanelFoot>{toggle}</PanelFoot>}
    </Panel>
  );
}
