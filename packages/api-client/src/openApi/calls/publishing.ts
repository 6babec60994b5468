import { PUBLICATION_STATES } from '@farwatch/domain';
import { z } from 'zod/mini';
import * as shapes from '../../contract';
import { ANY_FILE, NO_CONTENT, type RestCall, type RestCalls } from '../call';

const choices = (what: string): RestCall => ({
  summary: `The ${what} that a report can have`,
  replies: { 200: shapes.optionListReply },
});
const publication = { 200: shapes.publicationReply };

export const publishingCalls: RestCalls = {
  'GET /api/threat_category': choices('threat categories'),
  'GET /api/threat_actor': choices('actors'),
  'GET /api/sector': choices('sectors'),
  'GET /api/region': choices('regions'),
  'GET /api/tlp': choices('TLP markings'),
  'GET /api/mitre_attack': choices('ATT&CK techniques'),
  'GET /api/subscription/report_scope': {
    summary: 'To whom the user may publish',
    replies: { 200: shapes.reportScopeReply },
  },
  'POST /api/ingestion/file': {
    summary: "Read a document, and propose the report's fields",
    parameters: { name: z.string() },
    body: ANY_FILE,
    replies: { 200: shapes.proposalReply },
  },
  'POST /api/ingestion/cautions': {
    summary: 'Which of some indicators are private, well known or on a warninglist',
    body: shapes.cautionsRequest,
    replies: { 200: shapes.cautionsReply },
  },
  'POST /api/ingestion/reach': {
    summary: 'Who would read a report, and which reports it may duplicate',
    body: shapes.reachRequest,
    replies: { 200: shapes.reachReply },
  },
  'POST /api/ingestion/preview': {
    summary: 'What one organisation would see of a report',
    body: shapes.readerViewRequest,
    replies: { 200: shapes.readerViewReply },
    refusals: [404],
  },
  'GET /api/ingestion': {
    summary: 'The reports that the user may edit',
    parameters: {
      state: z.optional(z.enum(PUBLICATION_STATES)),
      term: z.optional(z.string()),
      page: z.optional(z.int().check(z.gte(1))),
    },
    replies: { 200: shapes.publicationListReply },
  },
  'POST /api/ingestion': {
    summary: 'Save a new report as a draft, or publish it',
    body: shapes.submissionRequest,
    replies: { 201: shapes.publicationReply },
    refusals: [409],
  },
  'GET /api/ingestion/{id}': { summary: 'A report, for editing', replies: publication },
  'PUT /api/ingestion/{id}': {
    summary: 'Change a report, unless it has a newer revision',
    body: shapes.resubmissionRequest,
    replies: publication,
    refusals: [409],
  },
  'DELETE /api/ingestion/{id}': { summary: 'Delete a report', replies: NO_CONTENT },
  'POST /api/ingestion/{id}/withdraw': {
    summary: 'Take a report from its readers',
    replies: publication,
    refusals: [409],
  },
  'POST /api/ingestion/{id}/notify': {
    summary: 'Announce a report to its readers again',
    replies: NO_CONTENT,
    refusals: [409, 429],
  },
};
