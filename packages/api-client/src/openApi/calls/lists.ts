import { z } from 'zod/mini';
import * as shapes from '../../contract';
import { CSV, NO_CONTENT, type RestCalls } from '../call';

const LISTS = {
  reports: 'reports',
  myReports: "the organisation's own reports",
  actors: 'actors',
  sightings: 'sightings',
  cves: 'CVEs',
};

const adding = { body: shapes.addSavedSearchRequest, refusals: [409] };
const counts = { 200: shapes.matchCountsReply };

const callsOf = ([list, noun]: [string, string]): RestCalls => ({
  [`GET /api/export/${list}.csv`]: {
    summary: `The whole result of a search of ${noun}`,
    parameters: { search: z.optional(shapes.exportedSearch) },
    replies: { 200: CSV },
  },
  [`GET /api/saved-searches/${list}`]: {
    summary: `The saved searches of ${noun}`,
    parameters: { counts: z.optional(z.boolean()) },
    replies: { 200: z.array(shapes.savedSearchReply) },
  },
  [`POST /api/saved-searches/${list}`]: {
    ...adding,
    summary: `Save a search of ${noun}`,
    replies: { 201: shapes.savedSearchReply },
  },
  [`POST /api/saved-searches/${list}/batch-count`]: {
    summary: `How many match each saved search of ${noun}`,
    replies: counts,
  },
});

export const listCalls: RestCalls = {
  ...Object.fromEntries(Object.entries(LISTS).map(callsOf).flatMap(Object.entries)),
  'PUT /api/saved-searches/notification': {
    summary: "Turn a saved search's alerts on or off",
    body: shapes.savedSearchNotifyRequest,
    replies: { 200: shapes.savedSearchReply },
    refusals: [404],
  },
  'DELETE /api/saved-searches': {
    summary: 'Delete a saved search',
    body: {
      'application/json': shapes.deleteSavedSearchRequest,
      'application/x-www-form-urlencoded': shapes.deleteSavedSearchRequest,
    },
    replies: NO_CONTENT,
    refusals: [404],
  },
  'GET /api/cve/is-exceed': {
    summary:
      "Whether a download of CVEs would have more rows than `limit`, by default a spreadsheet's",
    parameters: { search: z.optional(shapes.exportedSearch), limit: z.optional(z.uint32()) },
    replies: { 200: z.object({ isExceed: z.boolean(), totalCount: z.int(), limit: z.int() }) },
  },
  'POST /api/cve/saved-search': {
    summary: 'The saved searches of CVEs, without counts',
    replies: { 200: z.object({ user_saved_search_list: z.array(shapes.cveSavedSearchReply) }) },
  },
  'POST /api/cve/saved-search/add': {
    ...adding,
    summary: 'Save a search of CVEs',
    replies: { 201: shapes.cveSavedSearchReply },
  },
  'POST /api/cve/saved-search/email-notification': {
    summary: "Turn a saved CVE search's alerts on or off",
    body: shapes.cveNotifyRequest,
    replies: { 200: shapes.cveSavedSearchReply },
    refusals: [404],
  },
  'POST /api/cve/saved-search/delete': {
    summary: 'Delete a saved search of CVEs',
    body: shapes.cveSavedSearchRequest,
    replies: NO_CONTENT,
    refusals: [404],
  },
  'POST /api/cve/batch-count': {
    summary: 'How many match each saved search of CVEs',
    replies: counts,
  },
};
