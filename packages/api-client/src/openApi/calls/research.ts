import {
  ATTACK_DOMAINS,
  EXPOSURE_STATUS_FILTERS,
  EXPOSURE_VIEWS,
  IOC_DOWNLOAD_FORMATS,
  IOC_STATUSES,
} from '@farwatch/domain';
import { z } from 'zod/mini';
import * as shapes from '../../contract';
import { ANY_FILE, CSV, NO_CONTENT, type RestCalls } from '../call';

const optionalText = z.optional(z.string());
const oneOf = (values: readonly string[]): z.ZodMiniType =>
  z.optional(z.enum(values.map((value) => value.toLowerCase())));

export const researchCalls: RestCalls = {
  'GET /api/reports/{id}/file': {
    summary: "A report's original file",
    replies: { 200: { '*/*': null } },
  },
  'GET /api/ioc/download': {
    summary: "A report's indicators",
    parameters: { report_id: z.string() },
    replies: { 200: CSV },
    refusals: [404],
  },
  'POST /api/report_rating': {
    summary: 'Rate a report',
    body: shapes.ratingRequest,
    replies: NO_CONTENT,
    refusals: [404],
  },
  'POST /api/report_rating/feedback': {
    summary: 'Comment on a report. Empty feedback removes the last',
    body: shapes.feedbackRequest,
    replies: NO_CONTENT,
    refusals: [404],
  },
  'POST /api/ioc/event/view': {
    summary: 'Record that the user opened something',
    body: shapes.viewLogRequest,
    replies: NO_CONTENT,
  },
  'GET /api/images/actors/{tag}': {
    summary: "An actor's picture",
    replies: { 200: { 'image/*': null } },
  },
  'GET /api/export/actors/{id}/iocs.csv': {
    summary: "An actor's indicators",
    replies: { 200: CSV },
  },
  'GET /api/export/actors/{id}/layer.json': {
    summary: "An actor's techniques, as an ATT&CK Navigator layer",
    parameters: { domain: oneOf(ATTACK_DOMAINS) },
    replies: {
      200: z.looseObject({
        name: z.string(),
        domain: z.string(),
        techniques: z.array(z.looseObject({ techniqueID: z.string() })),
      }),
    },
  },
  'GET /api/export/exposure.csv': {
    summary: "The CVEs that affect the organisation's products",
    parameters: {
      view: oneOf(EXPOSURE_VIEWS),
      status: oneOf(EXPOSURE_STATUS_FILTERS),
      owner: optionalText,
      product: optionalText,
      from: optionalText,
      to: optionalText,
    },
    replies: { 200: CSV },
  },
};

const textOrFile = { 'text/plain': null, ...ANY_FILE };

export const indicatorCalls: RestCalls = {
  'POST /api/ioc/look-up': {
    summary: 'Look up every indicator in a text or a file',
    body: textOrFile,
    replies: { 200: shapes.iocLookUpReply },
  },
  'POST /api/ioc/download': {
    summary: 'The same look-up as CSV, a STIX 2.1 bundle or a MISP event',
    parameters: {
      format: oneOf(IOC_DOWNLOAD_FORMATS),
      status: oneOf(IOC_STATUSES),
      actor: optionalText,
      report: optionalText,
    },
    body: textOrFile,
    replies: { 200: { ...CSV, 'application/json': z.looseObject({}) } },
  },
  'GET /api/ioc/watched': { summary: 'The watch list', replies: { 200: shapes.watchListReply } },
  'POST /api/ioc/watched': {
    summary: 'Watch the indicators listed, and those found in the text',
    body: shapes.watchRequest,
    replies: { 200: shapes.watchReply },
  },
  'PUT /api/ioc/watched/{id}': {
    summary: "Change a watched indicator's note",
    body: shapes.watchNoteRequest,
    replies: NO_CONTENT,
  },
  'DELETE /api/ioc/watched': {
    summary: 'Stop watching indicators',
    body: shapes.unwatchRequest,
    replies: NO_CONTENT,
  },
};

export const aiSearchCalls: RestCalls = {
  'POST /api/aisearch/search': {
    summary: 'Answer a question with citations, whole or as events. Needs consent',
    body: shapes.aiSearchRequest,
    replies: {
      200: { 'application/json': shapes.aiSearchReply, 'text/event-stream': shapes.aiSearchEvent },
    },
    refusals: [429, 502, 504],
  },
  'PUT /api/aisearch/consent': {
    summary: 'Give or withdraw consent',
    body: shapes.aiConsentRequest,
    replies: {
      200: z.pick(shapes.userReply, { ai_search_consent: true, ai_search_consent_date: true }),
    },
  },
  'GET /api/aisearch/recommended-search': {
    summary: 'Example questions',
    replies: { 200: shapes.aiExamplesReply },
  },
  'POST /api/aisearch/feedback': {
    summary: 'Judge an answer',
    body: shapes.aiFeedbackRequest,
    replies: NO_CONTENT,
    refusals: [429],
  },
  'GET /api/aisearch/feedback': {
    summary: "Everyone's feedback, for global admins",
    parameters: { page: z.optional(z.int().check(z.gte(1))) },
    replies: { 200: shapes.aiFeedbackReply },
  },
  'POST /api/aisearch/service-request': {
    summary: 'Draft a request for information, without sending it',
    body: shapes.aiHandOverRequest,
    replies: { 200: shapes.aiHandOverReply },
  },
};

export const serviceRequestCalls: RestCalls = {
  'POST /api/service_request/attachment': {
    summary: 'Hold a file for a request or a reply',
    parameters: { name: z.string() },
    body: ANY_FILE,
    replies: { 201: shapes.requestAttachmentReply },
    refusals: [429],
  },
  'GET /api/service_request/attachment/{id}': {
    summary: 'An attachment',
    replies: { 200: ANY_FILE },
  },
  'DELETE /api/service_request/attachment/{id}': {
    summary: 'Drop a file that was not sent',
    replies: NO_CONTENT,
  },
};
