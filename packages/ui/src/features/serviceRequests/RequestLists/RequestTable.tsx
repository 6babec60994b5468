import {
  PAGE_SIZES,
  requestPath,
  requestReference,
  type Loadable,
  type RequestListing,
  type RequestSummary,
} from '@farwatch/domain';
import { Inbox } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { listsStrings, serviceRequestsStrings, useStrings } from '../../../i18n';
import { DateText, EmptyState, Loaded } from '../../../patterns';
import { Badge, Button, Card, ChipRow, Link, Select, Table, Text } from '../../../primitives';
import { Pagination } from '../../lists/Pagination/Pagination';
import { StatusBadges } from '../requestLayout';

export interface RequestPaging {
  listing: Loadable<RequestListing>;
  page: number;
  size: number;
  onPageChange: (page: number, size: number) => void;
}

interface RequestTableProps extends RequestPaging {
  label: string;
  emptyTitle: string;
  /** Given for the vendor's queue, as yyyy-MM-dd. */
  today?: string;
}

const Sheet = styled(Card)`
  padding: 0;

  tbody th {
    min-inline-size: 200px;
    font-variant-numeric: normal;
    overflow-wrap: anywhere;
  }

  td > div {
    flex-wrap: nowrap;
  }
`;

function RequestRow({ request, today }: { request: RequestSummary; today?: string }): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const { id, responseDate, status } = request;
  const isOverdue = today && status === 'OPEN' && responseDate !== null && responseDate < today;
  return (
    <tr>
      <th scope="row">
        <Link href={requestPath(id, today !== undefined)}>
          <bdi>{request.subject}</bdi>
        </Link>
      </th>
      <td>
        <StatusBadges request={request} />
      </td>
      <td data-nowrap>{t(`forms.${request.type}.title`)}</td>
      {today && (
        <>
          <td data-nowrap>
            <bdi>{request.organisationName}</bdi>
          </td>
          <td>
            <ChipRow>
              <DateText value={responseDate} />
              {isOverdue && <Badge tone="warning">{t('overdue')}</Badge>}
            </ChipRow>
          </td>
        </>
      )}
      <td>
        <DateText value={request.createdDate} />
      </td>
      <td>
        <Text size="mono" tone="muted">
          {requestReference(id)}
        </Text>
      </td>
    </tr>
  );
}

export function RequestTable({
  listing,
  page,
  size,
  onPageChange,
  label,
  emptyTitle,
  today,
}: RequestTableProps): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const lists = useStrings(listsStrings);
  const heads = [
    t('columns.subject'),
    t('columns.status'),
    t('columns.type'),
    ...(today ? [t('columns.organisation'), t('fields.responseDate')] : []),
    t('columns.createdDate'),
    t('columns.reference'),
  ];

  function content({ totalCount, requests }: RequestListing): ReactNode {
    if (requests.length === 0) {
      const toStart = totalCount > 0 && (
        <Button onPress={() => onPageChange(1, size)}>{t('firstPage')}</Button>
      );
      return (
        <Sheet>
          <EmptyState
            icon={<Inbox />}
            title={toStart ? t('pastTheEnd') : emptyTitle}
            action={toStart}
          />
        </Sheet>
      );
    }
    return (
      <>
        <Sheet>
          <Table label={label}>
            <thead>
              <tr>
                {heads.map((head) => (
                  <th key={head} scope="col">
                    {head}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {requests.map((request) => (
                <RequestRow key={request.id} {...{ request, today }} />
              ))}
            </tbody>
          </Table>
        </Sheet>
        <Pagination
          {...{ page, size, totalCount }}
          onPageChange={(next) => onPageChange(next, size)}
        >
          <Select<number>
            label={lists('pages.size')}
            isLabelHidden
            options={PAGE_SIZES.map((id) => ({ id, label: lists('pages.perPage', { size: id }) }))}
            value={size}
            onChange={(next) => onPageChange(1, next)}
          />
        </Pagination>
      </>
    );
  }

  return <Loaded value={listing}>{content}</Loaded>;
}
