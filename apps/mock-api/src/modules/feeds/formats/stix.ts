import type { Level, Tlp } from '@farwatch/domain';
import type { ExportedIoc } from './exported';
import { markingId } from './stixMarkings';
import { stixPattern } from './stixPattern';
import { stableUuid } from './uuids';

export interface StixObject {
  readonly type: string;
  readonly id: string;
  readonly created: string;
  readonly modified?: string;
  readonly [property: string]: unknown;
}

export interface StixVersion {
  readonly uuid: string;
  readonly tlp: Tlp;
  /** ISO 8601 with milliseconds. */
  readonly created: string;
  readonly modified?: string;
  readonly isRevoked?: boolean;
}

/** On a TAXII envelope, it tells the importer that the file is one page of a collection. */
export const PAGE_MARK = 'x_farwatch_page';

/** The values that STIX gives for its None/Low/Med/High scale. */
const CONFIDENCE: Readonly<Record<Level, number>> = { High: 85, Medium: 50, Low: 15 };

export function stixObject(type: string, version: StixVersion): StixObject {
  const { uuid, tlp, created, modified = created, isRevoked } = version;
  return {
    type,
    spec_version: '2.1',
    id: `${type}--${uuid}`,
    created,
    modified,
    ...(isRevoked && { revoked: true }),
    object_marking_refs: [markingId(tlp)],
  };
}

export function stixIndicator(ioc: ExportedIoc, version: StixVersion): StixObject {
  return {
    ...stixObject('indicator', version),
    name: ioc.value,
    ...(ioc.comment && { description: ioc.comment }),
    indicator_types: [ioc.isBenign ? 'benign' : 'malicious-activity'],
    ...(ioc.confidence && { confidence: CONFIDENCE[ioc.confidence] }),
    pattern: stixPattern(ioc),
    pattern_type: 'stix',
    valid_from: version.created,
  };
}

/** Repeated objects, such as a marking that several reports use, are kept once. */
export function stixBundle(objects: readonly StixObject[]): object {
  const byId = new Map(objects.map((object) => [object.id, object]));
  return {
    type: 'bundle',
    id: `bundle--${stableUuid('bundle', [...byId.keys()].join())}`,
    ...(byId.size > 0 && { objects: [...byId.values()] }),
  };
}
