import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono, MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';

const cacheFor =
  (rule: string): MiddlewareHandler =>
  async (http, next) => {
    await next();
    if (http.res.ok) http.res.headers.set('cache-control', rule);
  };

/** Serves the built portal. Any path that is no file is one of its routes. */
export function servePortal(app: Hono, root: string): void {
  app.use(compress());
  // An asset's name holds a hash of its content.
  app.get(
    '/assets/*',
    cacheFor('public, max-age=31536000, immutable'),
    serveStatic({ root, precompressed: true }),
    (http) => http.notFound(),
  );
  app.get(
    '*',
    cacheFor('no-cache'),
    serveStatic({ root }),
    serveStatic({ root, path: 'index.html' }),
  );
}
