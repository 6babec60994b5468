import { version } from '../../package.json';
import type { RestCalls } from './call';
import { profileCalls, serviceCalls, sessionCalls } from './calls/accounts';
import { administrationCalls, sourceCalls } from './calls/administration';
import { dashboardCalls } from './calls/dashboard';
import { feedCalls } from './calls/feeds';
import { listCalls } from './calls/lists';
import { publishingCalls } from './calls/publishing';
import {
  aiSearchCalls,
  indicatorCalls,
  researchCalls,
  serviceRequestCalls,
} from './calls/research';
import { operationOf } from './operation';
import { namedSchemas } from './schemas';

export interface OpenApiDocument {
  readonly openapi: string;
  /** Operations by path, then by method in lower case. */
  readonly paths: Readonly<Record<string, Readonly<Record<string, object>>>>;
  readonly [field: string]: unknown;
}

const CALLS_BY_TAG: Readonly<Record<string, RestCalls>> = {
  Service: serviceCalls,
  'Signing in': sessionCalls,
  Profile: profileCalls,
  Research: researchCalls,
  'Saved searches and exports': listCalls,
  Indicators: indicatorCalls,
  'AI search': aiSearchCalls,
  Dashboard: dashboardCalls,
  'Service requests': serviceRequestCalls,
  Feeds: feedCalls,
  Publishing: publishingCalls,
  Administration: administrationCalls,
  'Live sources': sourceCalls,
};

const SECURITY_SCHEMES = {
  session: {
    type: 'apiKey',
    in: 'cookie',
    name: 'farwatch_session',
    description: 'Set by signing in. Over TLS its name is __Host-farwatch_session.',
  },
  token: { type: 'http', scheme: 'bearer', description: 'An API token.' },
  feedPassword: {
    type: 'http',
    scheme: 'basic',
    description: 'Any name, with an API token as the password.',
  },
};

/** Every REST call that a backend offers the portal, as OpenAPI 3.1. */
export function openApiDocument(): OpenApiDocument {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, calls] of Object.entries(CALLS_BY_TAG)) {
    for (const [name, call] of Object.entries(calls)) {
      const [verb = '', path = ''] = name.split(' ');
      const method = verb.toLowerCase();
      (paths[path] ??= {})[method] = operationOf(method, path, tag, call);
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Farwatch',
      version,
      description:
        'With the GraphQL schema, all that a backend must offer the portal. A path means the same with a slash at its end.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [{ session: [] }, { token: [] }],
    tags: Object.keys(CALLS_BY_TAG).map((name) => ({ name })),
    paths,
    components: { securitySchemes: SECURITY_SCHEMES, schemas: namedSchemas() },
  };
}
