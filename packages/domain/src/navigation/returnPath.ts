import { matchRoute } from './areas';
import { paths } from './paths';

/** A page of signing in, remembering the page that was asked for. */
export function loginPath(wanted: string, page: string = paths.login): string {
  return wanted === paths.home ? page : `${page}?next=${encodeURIComponent(wanted)}`;
}

/** Where to go after signing in: one of the portal's own pages, whatever a link claimed. */
export function returnPath(next: string | null): string {
  const pathname = next?.split(/[?#]/)[0] ?? '';
  // Browsers read a backslash as a slash and drop tabs and line breaks, which can name another host.
  const isSameSite = /^\/(?!\/)[^\\\s]*$/.test(pathname);
  return next && isSameSite && matchRoute(pathname) ? next : paths.home;
}
