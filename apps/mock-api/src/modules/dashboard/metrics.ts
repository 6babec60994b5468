import type { FacetValue, FilterInput, Metric } from '@farwatch/api-client/contract';
import { fold } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { may } from '../../http/policy';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readListRequest } from '../search/listRequest';
import { LISTS } from '../search/lists';

const MOST_VALUES = 25;

export async function countMetrics(
  args: ArgumentsOf<'metrics'>,
  context: Context,
): Promise<Metric[]> {
  const { model, metric, subMetric } = args;
  const list = LISTS[model];
  may('view', list.resource)(context.viewer);
  if (subMetric === metric)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated('The sub-metric must differ from the metric.'),
    );
  const excluded = new Set(args.exclude?.map(fold));

  const valuesOf = async (key: string, filter: FilterInput[]): Promise<FacetValue[]> => {
    const search = { ...args, dateValue: args.date, filter, facets: [key], size: 0 };
    const request = readListRequest(search, model, context.now());
    const { facets } = await list.find(context, {
      ...request,
      facetLimit: MOST_VALUES + excluded.size,
    });
    return (facets[0]?.values ?? [])
      .filter(({ value, label }) => !excluded.has(fold(value)) && !excluded.has(fold(label)))
      .slice(0, MOST_VALUES);
  };

  const groups = (await valuesOf(metric, [])).map(async ({ value, label, count }) => {
    const whole = { name: label, actorTag: metric === 'actor' ? value : null };
    if (!subMetric) return [{ ...whole, subName: null, value: count }];
    return (await valuesOf(subMetric, [{ key: metric, value }])).map((part) => ({
      ...whole,
      ...(subMetric === 'actor' && { actorTag: part.value }),
      subName: part.label,
      value: part.count,
    }));
  });
  return (await Promise.all(groups)).flat();
}
