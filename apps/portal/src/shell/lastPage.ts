import { matchRoute } from '@farwatch/domain';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { readSession, writeSession } from '../storage/sessionStore';

/** Notes where the user was, for a bug report. Search terms are left out: the report is mailed. */
export function useLastPage(): void {
  const { pathname } = useLocation();
  useEffect(() => {
    if (matchRoute(pathname)?.area !== 'serviceRequest') writeSession('lastPage', pathname);
  }, [pathname]);
}

export function lastPageOutsideRequests(): string {
  const page = readSession('lastPage');
  return location.origin + (typeof page === 'string' ? page : location.pathname);
}
