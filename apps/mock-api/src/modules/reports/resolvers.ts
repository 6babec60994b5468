import type { Operations } from '../../http/operations';
import { may, signedIn } from '../../http/policy';
import { searchList } from '../search/list';
import { deleteReport } from './deletion';
import { readReport } from './detail';
import { favouritesOf, setFavourite } from './favourites';
import { iocsOf, mayViewEvents, readMispReport, requireIocHolder } from './indicators';
import { myReportList, reportList } from './list';
import { findReport } from './lookUp';
import { referencedReports, relatedReports } from './related';

const MOST_IOCS_LISTED = 10_000;

const mayView = may('view', 'report');
const mayDelete = may('delete', 'report');

export const reportOperations: Operations = {
  reports: [mayView, (args, context) => searchList(reportList, context, args)],
  organisationReports: [mayView, (args, context) => searchList(myReportList, context, args)],
  reportDetail: [mayView, ({ id }, context) => readReport(context, id, 'subscribed')],
  organisationReportDetail: [mayView, ({ id }, context) => readReport(context, id, 'own')],
  mispReportDetail: [mayViewEvents, ({ id }, context) => readMispReport(context, id)],
  reportIocs: [
    mayView,
    async ({ id }, context) =>
      iocsOf(context.db, await requireIocHolder(context, id), MOST_IOCS_LISTED),
  ],
  relatedReports: [mayView, ({ id }, context) => relatedReports(context, id)],
  referencedReport: [mayView, ({ reportId }, context) => referencedReports(context, reportId)],
  favouriteReportIds: [
    mayView,
    async (_, context) => (await favouritesOf(context)).map((report) => report.public_id),
  ],
  updateUserFavoriteReport: [
    mayView,
    async ({ reportId, isReportFavorited }, context) => {
      await setFavourite(context, reportId, isReportFavorited);
      return { id: reportId, isFavourite: isReportFavorited };
    },
  ],
  deleteReportDocument: [
    mayDelete,
    ({ id }, context) => deleteReport(context, id, 'subscribed').then(() => ({ id })),
  ],
  deleteCustomerSpecificReportDocument: [
    mayDelete,
    ({ id }, context) => deleteReport(context, id, 'own').then(() => ({ id })),
  ],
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
