import { TLP_LABELS, WIDGET_HINTS } from '@farwatch/domain';
import { z } from 'zod/mini';

const textOrNull = z.nullable(z.string());
const listOf = <Shape extends z.ZodMiniType>(shape: Shape) => z.optional(z.array(shape));

const figure = z.object({
  key: z.string(),
  label: z.string(),
  count: z.number(),
  link: z.string(),
});

/** The body of a widget's call: its `WidgetSettings`, any of which may be left out. */
export const widgetRequest = z.record(z.string(), z.unknown());

/** Every widget's call answers with this. An actor's `imageUrl` is relative to the API. */
export const widgetReply = z.object({
  total: z.optional(figure),
  figures: listOf(figure),
  bars: listOf(z.extend(figure, { parts: z.array(figure) })),
  reports: listOf(
    z.object({
      link: z.string(),
      title: z.string(),
      summary: z.string(),
      date: z.string(),
      tlp: z.nullable(z.enum(TLP_LABELS)),
      actors: z.array(z.string()),
      publisher: textOrNull,
      iocCount: z.number(),
      isNew: z.boolean(),
    }),
  ),
  cves: listOf(
    z.object({
      cveId: z.string(),
      subject: z.string(),
      score: z.nullable(z.number()),
      date: textOrNull,
      isKev: z.boolean(),
      isNew: z.boolean(),
    }),
  ),
  actors: listOf(
    z.object({
      tag: z.string(),
      name: z.string(),
      priority: z.string(),
      origin: textOrNull,
      actorType: textOrNull,
      summary: textOrNull,
      date: textOrNull,
      imageUrl: textOrNull,
      isNew: z.boolean(),
    }),
  ),
  text: z.optional(z.string()),
  since: z.optional(z.string()),
  hint: z.optional(z.enum(WIDGET_HINTS)),
  /** The CVE chart's bars or the CVE figures once more, with the vendors that they are limited to. */
  metrics: listOf(
    z.object({ key: z.string(), vendors: z.array(z.string()), doc_count: z.number() }),
  ),
});

/** `POST /api/widget/batch`. Here each widget says its `kind`. */
export const widgetBatchRequest = z.object({ widgets: z.array(widgetRequest) });

/** In the order asked for. One widget's refusal leaves the others standing. */
export const widgetBatchReply = z.object({
  results: z.array(
    z.union([
      z.object({ data: widgetReply }),
      z.object({ error: z.object({ code: z.string(), message: z.string() }) }),
    ]),
  ),
});
