import { FEED_PATHS } from '@farwatch/domain';
import { Hono, type Context as HonoContext } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Config } from '../config';
import { untranslated } from '../i18n/message';
import type { Installation } from '../installation';
import { operations, routes } from '../modules';
import { refuseDuringMaintenance } from '../modules/maintenance/gate';
import { askForPassword } from '../modules/feeds/routes';
import { speakTaxii } from '../modules/feeds/taxii/protocol';
import { sourceRoutes } from '../modules/sources/routes';
import type { SourceHost } from '../modules/sources/sourceHost';
import { reportFault } from '../monitoring/log';
import type { Metrics } from '../monitoring/metrics';
import { noteRefusal, noteUser } from '../monitoring/requestTrace';
import { traceRequests } from '../monitoring/traceRequests';
import { Refusal, STATUS_BY_CODE } from '../refusal';
import { holdsNothingPrivate } from '../sample/sampleAccounts';
import { askedBy } from '../search/askedBy';
import { mindingLag } from '../search/mindingLag';
import { passToBackend } from './backendProxy';
import { faultRefusal } from './faultRefusal';
import { graphqlRoute } from './graphql';
import { identify } from './identify';
import { wordFor } from './language';
import { limitBody } from './limitBody';
import { cameFromThisMachine, refuseOtherSites } from './origins';
import { servePortal } from './portal';
import type { Visit } from './route';

export interface AppOptions {
  readonly config: Config;
  /** The server was started with `--sample`, and listens on loopback only. */
  readonly offersSampleAccounts?: boolean;
  /** The built portal. Without it, only the API is served. */
  readonly portalFolder?: string;
  /** Without it, the app has no calls for live sources. */
  readonly sources?: SourceHost;
  /** With it, requests are counted and `/metrics` is served. */
  readonly metrics?: Metrics;
  /** Aborted once the server is shutting down. */
  readonly stopping?: AbortSignal;
}

async function answerError(fault: Error, http: HonoContext): Promise<Response> {
  const error = faultRefusal(fault);
  if (error instanceof Refusal) {
    const { code, wording, details } = error;
    noteRefusal(code);
    const message = (await wordFor(http.req.raw))(wording);
    if (details.retryAfter) http.header('retry-after', String(details.retryAfter));
    return http.json({ code, message, ...details }, STATUS_BY_CODE[code]);
  }
  const message = 'The server is temporarily unavailable. Please try again later.';
  return http.json({ ...reportFault(error), message }, 500);
}

function pageHeaders({ vendorLogoUrl }: Config) {
  const logoOrigin = URL.canParse(vendorLogoUrl ?? '') ? [new URL(vendorLogoUrl ?? '').origin] : [];
  return secureHeaders({
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      // styled-components and React Aria write styles at run time.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:', 'blob:', ...logoOrigin],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  });
}

export function createApp(installation: Installation, options: AppOptions): Hono {
  const { config, offersSampleAccounts = false, portalFolder, metrics, stopping } = options;
  const app = new Hono({ strict: false });
  app.onError(answerError);
  app.use(traceRequests(metrics), pageHeaders(config));
  if (metrics) app.get('/metrics', (http) => metrics.scrape(http));
  app.use('/api/*', refuseOtherSites, async (http, next) => {
    await next();
    if (!http.res.headers.has('cache-control')) http.res.headers.set('cache-control', 'no-store');
  });
  app.use(`${FEED_PATHS.blockLists}/*`, askForPassword);
  app.use(`${FEED_PATHS.taxii}/*`, askForPassword, speakTaxii);

  const hosted = options.sources ? sourceRoutes(options.sources) : [];
  for (const route of [graphqlRoute(operations), ...routes, ...hosted]) {
    app.on(route.method, route.path, async (http) => {
      const visit: Visit = {
        ...installation,
        config,
        stopping,
        allowsSampleAccounts: async () =>
          offersSampleAccounts && cameFromThisMachine(http) && holdsNothingPrivate(installation.db),
      };
      if (route.policy === null) {
        await limitBody(http, route.mostMegabytes);
        return route.handle(http, visit);
      }
      const viewer = await identify(http, visit);
      noteUser(viewer.publicId);
      await refuseDuringMaintenance(installation, viewer);
      route.policy(viewer);
      // Only now, so that a stranger cannot have a large upload held in memory.
      await limitBody(http, route.mostMegabytes);
      const engine = mindingLag(askedBy(installation.engine, viewer.userId), {
        db: installation.db,
        viewer,
      });
      return route.handle(http, { ...installation, engine, config, viewer });
    });
  }
  app.all('/api/*', (http) => {
    throw new Refusal(
      'NOT_FOUND',
      untranslated(`The API has no ${http.req.method} ${http.req.path}.`),
    );
  });

  if (portalFolder) servePortal(app, portalFolder);
  return app;
}

/** The portal alone, in front of another backend. It holds no data and decides nothing. */
export function createPortalApp(config: Config, portalFolder: string, backendUrl: string): Hono {
  const app = new Hono({ strict: false });
  app.onError(answerError);
  app.use(traceRequests(), pageHeaders(config));
  for (const path of ['/api/*', `${FEED_PATHS.taxii}/*`])
    app.all(path, (http) => passToBackend(http, backendUrl));
  servePortal(app, portalFolder);
  return app;
}
