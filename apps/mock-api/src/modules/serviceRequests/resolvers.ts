import type { RequestFamily } from '@farwatch/domain';
import type { Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { findReport } from '../reports/lookUp';
import { addMessage } from './converse';
import { raiseRequest } from './raise';
import { listOwnRequests, listQueue, readRequest } from './reading';
import { senderOf } from './repository';

const [views, adds, answers] = [
  may('view', 'servicerequest'),
  may('add', 'servicerequest'),
  may('change', 'servicerequest'),
];

const raising =
  (family: RequestFamily): NonNullable<Operations['tiServiceRequest']>[1] =>
  async (args, context) =>
    readRequest(context, await raiseRequest(context, family, args));

export const serviceRequestOperations: Operations = {
  serviceRequests: [views, (paging, context) => listOwnRequests(context, paging)],
  serviceRequest: [views, ({ id }, context) => readRequest(context, id)],
  serviceRequestQueue: [
    answers,
    ({ status, ...paging }, context) => listQueue(context, status, paging),
  ],
  serviceDesk: [
    views,
    async (_, { db, config, viewer }) => ({
      hotline: config.hotline,
      responseDomains: (await senderOf(db, viewer)).domains,
    }),
  ],
  reportReference: [
    views,
    async ({ id }, context) => {
      const report = await findReport(context, id);
      return report
        ? {
            id,
            title: report.title,
            isOrganisationReport: report.is_customer_specific === 1,
            staysOutOfMail: report.tlp === 'RED',
          }
        : null;
    },
  ],
  tiServiceRequest: [may('add_ti', 'servicerequest'), raising('ti')],
  irServiceRequest: [adds, raising('ir')],
  stServiceRequest: [adds, raising('st')],
  generalServiceRequest: [adds, raising('general')],
  replyToServiceRequest: [
    adds,
    async (args, context) => {
      await addMessage(context, args, 'OPEN');
      return readRequest(context, args.id);
    },
  ],
  answerServiceRequest: [
    answers,
    async (args, context) => {
      await addMessage(context, args, args.close ? 'CLOSED' : 'ANSWERED');
      return readRequest(context, args.id);
    },
  ],
};
