import { MOST_WIDGETS, type WidgetData, type WidgetSettings } from '@farwatch/domain';
import { useQueryClient } from '@tanstack/react-query';
import { ApiError, useApi, useApiQuery, userKey } from '../transport';
import type { ApiQuery, Transport } from '../transport';
import { refresh } from '../transport/refresh';
import { widgetBatchReply } from './rest';

const KEY = 'widgetData';

interface Batch {
  readonly widgets: WidgetSettings[];
  readonly reply: Promise<ReturnType<typeof widgetBatchReply.parse>>;
}

const openBatches = new WeakMap<Transport, Batch>();

/** Widgets that ask in the same moment share a request. */
function batchOf(transport: Transport): Batch {
  const open = openBatches.get(transport);
  if (open && open.widgets.length < MOST_WIDGETS) return open;
  const widgets: WidgetSettings[] = [];
  const reply = Promise.resolve().then(async () => {
    openBatches.delete(transport);
    const response = await transport.send('POST', '/widget/batch', { widgets });
    return widgetBatchReply.parse(await response.json());
  });
  openBatches.set(transport, { widgets, reply });
  return { widgets, reply };
}

async function loadWidget(transport: Transport, settings: WidgetSettings): Promise<WidgetData> {
  const { widgets, reply } = batchOf(transport);
  const index = widgets.push(settings) - 1;
  const result = (await reply).results[index];
  if (!result || 'error' in result) {
    const { code, message } = result?.error ?? { code: 'BAD_REPLY', message: 'No result came.' };
    throw new ApiError(message, { status: 200, code });
  }
  const actors = result.data.actors?.map((actor) => ({
    ...actor,
    imageUrl: actor.imageUrl && transport.url(actor.imageUrl),
  }));
  return { ...result.data, actors };
}

/** Counted again whenever it is shown, so that it agrees with the list that it leads to. */
export function useWidgetData(settings: WidgetSettings): ApiQuery<WidgetData> {
  return useApiQuery([KEY, settings], (transport) => loadWidget(transport, settings), {
    staleTime: 0,
    keepPrevious: true,
  });
}

export function useWidgetRefresh(): () => Promise<void> {
  const { userId } = useApi();
  const client = useQueryClient();
  return () => refresh(client, { queryKey: userKey(userId, [KEY]) });
}
