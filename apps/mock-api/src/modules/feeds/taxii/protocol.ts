import { STATUS_CODES } from 'node:http';
import type { MiddlewareHandler } from 'hono';

export const TAXII_TYPE = 'application/taxii+json;version=2.1';
export const STIX_TYPE = 'application/stix+json;version=2.1';

export function taxiiJson(
  body: object,
  headers: Record<string, string> = {},
  status = 200,
): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { ...headers, 'content-type': TAXII_TYPE },
  });
}

function taxiiError(status: number, description: string): Response {
  const body = { title: STATUS_CODES[status], http_status: String(status), description };
  return taxiiJson(body, {}, status);
}

function isAcceptable(accept: string): boolean {
  return accept.split(',').some((range) => {
    const [type = '', ...parameters] = range.toLowerCase().replace(/[\s"]/g, '').split(';');
    const version = parameters.find((parameter) => parameter.startsWith('version='));
    if (type === 'application/taxii+json') return !version || version === 'version=2.1';
    return ['*/*', 'application/*'].includes(type);
  });
}

/** Checks `Accept`, and gives every refusal the shape that TAXII clients read. */
export const speakTaxii: MiddlewareHandler = async (http, next) => {
  if (!isAcceptable(http.req.header('accept') || '*/*'))
    return taxiiError(406, `This server speaks only ${TAXII_TYPE}.`);
  await next();
  if (http.error) {
    const { message } = (await http.res.json()) as { message: string };
    http.res = taxiiError(http.res.status, message);
  }
  http.res.headers.set('cache-control', 'no-store');
};
