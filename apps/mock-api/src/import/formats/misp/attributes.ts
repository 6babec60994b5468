import { iocTypeFromName, parseIndicator, type Indicator, type IocType } from '@farwatch/domain';
import { declaredIoc } from '../intel/declaredIoc';

export interface Attribute {
  readonly type: string;
  /** Stated by another Farwatch where MISP's type is too broad. */
  readonly iocType?: IocType;
  readonly value: string;
  readonly category: string;
  readonly isForDetection: boolean;
  /** The name of the object that holds it, and its part there. */
  readonly object?: string;
  readonly relation?: string;
}

export const RULE_TYPES = /^(?:yara|snort|sigma|zeek|bro|suricata|stix2-pattern|kusto-query)$/;
/** Context, whatever its `to_ids` says. */
const NEVER_IOCS =
  /^(?:link|comment|vulnerability|weakness|port|datetime|attachment|size-in-bytes|counter|float|boolean|threat-actor|campaign-.*|target-.*)$/;
const VICTIM_OBJECTS = /^(?:victim|corporate-asset|organization|person|employee)$/;
const ARTEFACT_CATEGORIES =
  /^(?:Artifacts dropped|Network activity|Persistence mechanism|Payload (?:delivery|installation)|Financial fraud)$/;

function isContext({ type, category, isForDetection, object = '' }: Attribute): boolean {
  if (NEVER_IOCS.test(type) || RULE_TYPES.test(type) || VICTIM_OBJECTS.test(object)) return true;
  if (isForDetection) return false;
  if (type === 'email-dst') return category !== 'Network activity';
  return type === 'url' && category === 'External analysis';
}

function declaredParts({ type, value }: Attribute): [IocType | null, string][] {
  const [first = '', second] = (type === 'malware-sample' ? 'filename|md5' : type).split('|');
  // A file's name may hold a bar and a hash cannot; a registry value may and its key does not.
  const bar = first === 'regkey' ? value.indexOf('|') : value.lastIndexOf('|');
  if (second === undefined || bar === -1) return [[iocTypeFromName(first), value]];
  return [
    [iocTypeFromName(first), value.slice(0, bar)],
    [iocTypeFromName(second), value.slice(bar + 1)],
  ];
}

/** Free text counts where its category or its flag says that it is a trace of the attack. */
function undeclaredIoc(attribute: Attribute): Indicator | null {
  const { type, value, category, isForDetection, object, relation } = attribute;
  if (object === 'file' && relation === 'fullpath') return parseIndicator(value, 'filepath');
  const isTrace =
    !object && /^(?:text|other|pattern-.*)$/.test(type) && ARTEFACT_CATEGORIES.test(category);
  if (!(isTrace || isForDetection) || value.includes('\n')) return null;
  return parseIndicator(value) ?? parseIndicator(value, 'other');
}

/** An attribute's indicators, or null when it is context. */
export function iocsOfAttribute(
  attribute: Attribute,
  reject: (reason: string) => void,
): Indicator[] | null {
  if (attribute.iocType) {
    const ioc = declaredIoc(attribute.value, attribute.iocType, reject);
    return ioc ? [ioc] : [];
  }
  if (isContext(attribute)) return null;
  const parts = declaredParts(attribute);
  if (parts.some(([type]) => type !== null && (type !== 'other' || attribute.type !== 'other'))) {
    return parts.flatMap(([type, value]) => (type && declaredIoc(value, type, reject)) ?? []);
  }
  const ioc = undeclaredIoc(attribute);
  return ioc && [ioc];
}
