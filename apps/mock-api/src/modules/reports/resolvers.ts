import type { Operations } from '../../http/operations';
import { may, signedIn } from '../../http/policy';
import { searchList } from '../search/list';
import { findReport, readReport } from './detail';
import { myReportList, reportList } from './list';

const mayView = may('view', 'report');

export const reportOperations: Operations = {
  reports: [mayView, (args, context) => searchList(reportList, context, args)],
  organisationReports: [mayView, (args, context) => searchList(myReportList, context, args)],
  reportDetail: [mayView, ({ id }, context) => readReport(context, id, 'subscribed')],
  organisationReportDetail: [mayView, ({ id }, context) => readReport(context, id, 'own')],
  isMyReportAccessable: [
    signedIn,
    async ({ id }, context) => ({
      isValid: id
        ? Boolean(await findReport(context, id, ['own']))
        : context.viewer.ability.can('view', 'report'),
    }),
  ],
  reportSubscriptions: [
    mayView,
    (_, { viewer }) =>
      viewer.subscriptions.map(({ publicId, name }) => ({ id: publicId, value: name })),
  ],
};
