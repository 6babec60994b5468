import { widgetBatchRequest, widgetRequest } from '@farwatch/api-client/contract';
import { CVE_CATEGORIES, CVE_FIGURES, MOST_WIDGETS, type WidgetKind } from '@farwatch/domain';
import { wordFor } from '../../http/language';
import { may } from '../../http/policy';
import { parseJson, readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { lastVisitOf } from '../visits/visits';
import { computeWidget, settingsFrom } from './computeWidget';
import { CVE_SELECTIONS } from './cveWidgets';

const PATHS: Readonly<Record<WidgetKind, string>> = {
  changes: 'widget/changes',
  exposure: 'widget/exposure',
  chart: 'widget/chart',
  stat: 'widget/stat',
  tags: 'widget/tags',
  serviceInformation: 'widget/service-information',
  actor: 'widget/actor',
  actorOfTheMonth: 'widget/actor-of-the-month',
  reportCarousel: 'widget/report-carousel',
  indicatorEvent: 'widget/indicator-event',
  actorEvent: 'widget/actor-event',
  reportEvent: 'widget/report-event',
  cveChart: 'cve/widget/chart',
  cveStat: 'cve/widget/stat',
  cveList: 'cve/widget/cve-list',
};

const mayView = may('view', 'dashboard');

const widgetRoute = ([kind, path]: [string, string]): Route =>
  route('POST', `/api/${path}`, mayView, async (http, context) => {
    const body = parseJson((await http.req.text()) || '{}', widgetRequest);
    const settings = settingsFrom({ ...body, kind });
    const data = await computeWidget(context, settings, await lastVisitOf(context, 'dashboard'));
    const { vendors } = settings;
    const metrics =
      vendors &&
      (data.bars ?? data.figures)?.map(({ key, count }) => ({ key, vendors, doc_count: count }));
    return http.json({ ...data, metrics });
  });

export const dashboardRoutes: Route[] = [
  ...Object.entries(PATHS).map(widgetRoute),

  route('POST', '/api/widget/batch', mayView, async (http, context) => {
    const { widgets } = await readJson(http, widgetBatchRequest);
    if (widgets.length > MOST_WIDGETS)
      throw new Refusal(
        'BAD_USER_INPUT',
        untranslated(`A batch takes at most ${MOST_WIDGETS} widgets.`),
      );
    const lastVisitAt = await lastVisitOf(context, 'dashboard');
    const word = await wordFor(http.req.raw);
    const results = [];
    // In turn, so that one dashboard does not fill the engine's queue ahead of others' searches.
    for (const given of widgets) {
      try {
        results.push({ data: await computeWidget(context, settingsFrom(given), lastVisitAt) });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        results.push({ error: { code: error.code, message: word(error.wording) } });
      }
    }
    return http.json({ results });
  }),

  route('GET', '/api/cve/widget/stat-config', may('view', 'cve'), (http) =>
    http.json({
      figures: CVE_FIGURES.map((key) => {
        const { term = '*', filters = [], dateField = 'published' } = CVE_SELECTIONS[key];
        return { key, term, filters, dateField };
      }),
    }),
  ),
  route('GET', '/api/cve/categories', may('view', 'cve'), (http) =>
    http.json({ categories: CVE_CATEGORIES }),
  ),
];
