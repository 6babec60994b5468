import { openRoute, type Route } from '../../http/route';

let text: Promise<string> | undefined;

export const openApiRoutes: Route[] = [
  openRoute('GET', '/api/openapi.json', async (http) => {
    text ??= import('@farwatch/api-client/openapi').then(({ openApiDocument }) =>
      JSON.stringify(openApiDocument()),
    );
    return http.body(await text, 200, { 'content-type': 'application/json' });
  }),
];
