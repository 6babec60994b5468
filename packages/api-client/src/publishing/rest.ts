import {
  NAMED_IOC_TYPES,
  PUBLICATION_STATES,
  READER_VERDICTS,
  REPORT_LIMITS,
  REPORT_TYPES,
  SHAPED_IOC_TYPES,
  TLP_LABELS,
} from '@farwatch/domain';
import { z } from 'zod/mini';

const texts = z.array(z.string());
const tlp = z.nullable(z.enum(TLP_LABELS));
const state = z.enum(PUBLICATION_STATES);
const named = z.object({ id: z.string(), name: z.string() });
const file = z.object({ name: z.string(), size: z.number() });
const ioc = z.object({
  type: z.enum([...SHAPED_IOC_TYPES, ...NAMED_IOC_TYPES]),
  value: z.string(),
});
const caution = z.extend(ioc, {
  reason: z.enum(['private', 'wellKnown', 'warninglist']),
  warninglists: texts,
});
const audience = z.object({ subscriptionIds: texts, organisationIds: texts });

const form = z.strictObject({
  ...audience.shape,
  reportId: z.string(),
  title: z.string(),
  date: z.string(),
  summary: z.string(),
  markdown: z.nullable(z.string()),
  type: z.nullable(z.enum(REPORT_TYPES)),
  tlp,
  categories: texts,
  actors: texts,
  sectors: texts,
  regions: texts,
  tags: texts,
  cveIds: texts,
  techniqueIds: texts,
  iocs: z.nullable(z.array(ioc)),
});

/** `POST /api/ingestion`. A field that is left out is empty, or stays as it is in a `PUT`. */
export const submissionRequest = z.strictObject({
  form: z.partial(form),
  uploadId: z.optional(z.nullable(z.string())),
  removesFile: z.optional(z.boolean()),
  publish: z.optional(z.boolean()),
  notify: z.optional(z.boolean()),
  /** Any text of the client's choosing. A `POST` that is repeated with it makes no second report. */
  key: z.optional(z.string()),
});

/** `PUT /api/ingestion/ID` */
export const resubmissionRequest = z.extend(submissionRequest, { revision: z.string() });

/** `GET /api/ingestion/ID`, and the answer to saving or withdrawing. */
export const publicationReply = z.object({
  id: z.string(),
  state,
  revision: z.string(),
  form,
  file: z.nullable(file),
  markedTlp: tlp,
  iocCount: z.number(),
  isImported: z.boolean(),
  isReadable: z.boolean(),
});

/** `GET /api/ingestion?state=&term=&page=` */
export const publicationListReply = z.object({
  counts: z.record(state, z.number()),
  rows: z.array(
    z.object({
      id: z.string(),
      state,
      isReadable: z.boolean(),
      isImported: z.boolean(),
      title: z.string(),
      reportId: z.nullable(z.string()),
      tlp,
      audience,
      author: z.nullable(z.string()),
      changedAt: z.string(),
    }),
  ),
});

/** `POST /api/ingestion/file?name=`, whose body is the file. */
export const proposalReply = z.object({
  uploadId: z.string(),
  file,
  form,
  iocCount: z.number(),
  setAside: z.array(caution),
  notes: texts,
});

/** `POST /api/ingestion/cautions` */
export const cautionsRequest = z.strictObject({
  iocs: z.array(ioc).check(z.maxLength(REPORT_LIMITS.iocs)),
});
export const cautionsReply = z.array(caution);

/** `POST /api/ingestion/reach`. `id` names the report being edited, which is no duplicate of itself. */
export const reachRequest = z.strictObject({ id: z.optional(z.string()), form: z.partial(form) });
export const reachReply = z.object({
  readers: z.array(named),
  lockedOut: z.array(named),
  mailCount: z.number(),
  duplicates: z.array(
    z.object({ id: z.string(), title: z.string(), isOrganisationReport: z.boolean() }),
  ),
});

/** `POST /api/ingestion/preview` */
export const readerViewRequest = z.extend(reachRequest, {
  organisationId: z.string(),
  uploadId: submissionRequest.shape.uploadId,
});
export const readerViewReply = z.object({
  verdict: z.enum(READER_VERDICTS),
  subscriptions: texts,
  actors: z.array(z.object({ tag: z.string(), name: z.string(), mentions: texts })),
  linksActors: z.boolean(),
  linksCves: z.boolean(),
  canViewIocs: z.boolean(),
});

/** `GET /api/threat_category`, `threat_actor`, `sector`, `region`, `tlp` and `mitre_attack`. */
export const optionListReply = z.array(named);

/** `GET /api/subscription/report_scope` */
export const reportScopeReply = z.object({
  subscriptions: z.array(named),
  organisations: z.array(named),
  isFixed: z.boolean(),
});
