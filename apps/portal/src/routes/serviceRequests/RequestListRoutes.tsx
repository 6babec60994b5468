import { useApi, useOwnRequests, useRequestQueue } from '@farwatch/api-client';
import {
  answerTo,
  PAGE_SIZES,
  REQUEST_FORM_IDS,
  REQUEST_STATUSES,
  requestFormPath,
} from '@farwatch/domain';
import { MyRequestsPage, RequestLanding, RequestQueuePage, type RequestPaging } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { AdministrationFrame } from '../administration/AdministrationFrame';
import { draftSlots, readDraft } from './draftStore';

function usePaging(): Omit<RequestPaging, 'listing'> {
  const [parameters, setParameters] = useSearchParams();
  return {
    page: Number(/^[1-9]\d{0,5}$/.exec(parameters.get('page') ?? '')?.[0] ?? 1),
    size: PAGE_SIZES.find((size) => String(size) === parameters.get('size')) ?? PAGE_SIZES[0],
    onPageChange: (page, size) =>
      setParameters({ ...Object.fromEntries(parameters), page: String(page), size: String(size) }),
  };
}

export function RequestLandingRoute(): ReactElement {
  const { userId } = useApi();
  const drafts = draftSlots(userId).flatMap((slot) => {
    const [name, origin] = slot.split('.');
    const type = REQUEST_FORM_IDS.find((id) => id === name);
    const draft = readDraft(userId, slot);
    if (!type || !draft) return [];
    const subject = answerTo({ kind: 'line', name: 'subject' }, draft.answers) ?? '';
    return {
      type,
      subject,
      href: requestFormPath(type) + (origin ? `?draft=${encodeURIComponent(origin)}` : ''),
    };
  });
  return <RequestLanding drafts={drafts} />;
}

export function MyRequestsRoute(): ReactElement {
  const paging = usePaging();
  return (
    <MyRequestsPage {...paging} listing={useLoadable(useOwnRequests(paging.page, paging.size))} />
  );
}

function Queue(): ReactElement {
  const [parameters, setParameters] = useSearchParams();
  const paging = usePaging();
  const status =
    REQUEST_STATUSES.find((one) => one.toLowerCase() === parameters.get('status')) ?? 'OPEN';
  return (
    <RequestQueuePage
      {...{ ...paging, status }}
      listing={useLoadable(useRequestQueue(status, paging.page, paging.size))}
      today={new Date().toISOString().slice(0, 10)}
      onStatusChange={(next) =>
        setParameters({ status: next.toLowerCase(), size: String(paging.size) })
      }
    />
  );
}

export function RequestQueueRoute(): ReactElement {
  return (
    <AdministrationFrame section="requests">
      <Queue />
    </AdministrationFrame>
  );
}
