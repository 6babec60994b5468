import type { Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { reportList } from '../reports/list';
import { searchList } from '../search/list';
import { recordVisit } from '../visits/visits';
import { countMetrics } from './metrics';
import { createDashboard, readDashboard, updateDashboard } from './preferences';

const mayView = may('view', 'dashboard');

export const dashboardOperations: Operations = {
  dashboard: [mayView, ({ id }, context) => readDashboard(context, id)],
  createDashboard: [
    may('add', 'dashboard'),
    ({ preferences }, context) => createDashboard(context, preferences),
  ],
  updateDashboard: [may('change', 'dashboard'), (args, context) => updateDashboard(context, args)],
  recordDashboardVisit: [
    mayView,
    (_, context) => recordVisit(context, 'dashboard').then(() => true),
  ],
  metrics: [mayView, countMetrics],
  reportWidgets: [
    may('view', 'report'),
    ({ query, sort, ...args }, context) =>
      searchList(reportList, context, { ...args, searchTerm: query, sortJson: sort }),
  ],
};
