import {
  CVE_FIGURES,
  CVE_SUBSETS,
  DATE_PRESETS,
  MOST_WIDGET_VENDORS,
  WIDGET_KINDS,
  widgetChoices,
} from '@farwatch/domain';
import { z } from 'zod/mini';
import * as shapes from '../../contract';
import type { RestCall, RestCalls } from '../call';

const day = z.nullish(z.iso.date());
const sources = [...new Set(WIDGET_KINDS.flatMap((kind) => widgetChoices(kind).source ?? []))];
const groupings = WIDGET_KINDS.flatMap((kind) =>
  sources.flatMap((source) => widgetChoices(kind, source).by ?? []),
);

/** What `widgetRequest` may hold. Which of them count depends on the widget's kind. */
const settings = z.partial(
  z.object({
    dates: z.union([z.enum([...DATE_PRESETS, 'LAST_VISIT']), z.object({ from: day, to: day })]),
    source: z.enum(sources),
    by: z.enum([...new Set(groupings)]),
    subset: z.enum(CVE_SUBSETS),
    figures: z.array(z.enum(CVE_FIGURES)),
    vendors: z.array(z.string()).check(z.maxLength(MOST_WIDGET_VENDORS)),
  }),
);

const widget = (summary: string): RestCall => ({
  summary,
  body: settings,
  replies: { 200: shapes.widgetReply },
});

const figure = z.object({
  key: z.string(),
  term: z.string(),
  filters: z.array(z.object({ key: z.string(), value: z.string() })),
  dateField: z.string(),
});

export const dashboardCalls: RestCalls = {
  'POST /api/widget/batch': {
    summary: 'Several widgets, each with its kind. One refusal leaves the others standing',
    body: z.object({ widgets: z.array(z.extend(settings, { kind: z.enum(WIDGET_KINDS) })) }),
    replies: { 200: shapes.widgetBatchReply },
  },
  'POST /api/widget/changes': widget('What changed since the last visit'),
  'POST /api/widget/exposure': widget("The organisation's exposure"),
  'POST /api/widget/chart': widget('A chart of reports'),
  'POST /api/widget/stat': widget('Figures about reports'),
  'POST /api/widget/tags': widget('The most used tags'),
  'POST /api/widget/service-information': widget("The vendor's service information"),
  'POST /api/widget/actor': widget('Actors'),
  'POST /api/widget/actor-of-the-month': widget('The actor of the month'),
  'POST /api/widget/report-carousel': widget('Reports for the carousel'),
  'POST /api/widget/indicator-event': widget('The latest indicator events'),
  'POST /api/widget/actor-event': widget('The latest changes to actors'),
  'POST /api/widget/report-event': widget('The latest reports'),
  'POST /api/cve/widget/chart': widget('A chart of CVEs'),
  'POST /api/cve/widget/stat': widget('Figures about CVEs'),
  'POST /api/cve/widget/cve-list': widget('A list of CVEs'),
  'GET /api/cve/widget/stat-config': {
    summary: 'The search behind each CVE figure',
    replies: { 200: z.object({ figures: z.array(figure) }) },
  },
  'GET /api/cve/categories': {
    summary: 'What a CVE chart can be split by',
    replies: { 200: z.object({ categories: z.array(z.string()) }) },
  },
};
