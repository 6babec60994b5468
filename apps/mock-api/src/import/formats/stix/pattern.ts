import { iocTypeFromName, type IocType } from '@farwatch/domain';

export interface PatternReading {
  /** The exact values that the pattern looks for. */
  readonly values: { readonly type: IocType; readonly value: string }[];
  /** False when it also has conditions that no indicator can express, such as a port or a regex. */
  readonly isComplete: boolean;
}

const STRING = String.raw`'(?:[^'\\]|\\[^])*'`;
const PATH = String.raw`(?<![\w-])[a-z][\w-]*:(?:[\w.*[\]-]|'[\w.-]+'){1,200}`;
const COMPARISON = new RegExp(
  String.raw`(${PATH})\s*(NOT\s+)?(!=|<>|[<>]=?|==?|IN|LIKE|MATCHES|ISSUBSET|ISSUPERSET)\s*` +
    String.raw`([bht]?${STRING}|\((?:${STRING}|[^'()])*\)|[\w.+-]+)|EXISTS\s+${PATH}`,
  'gi',
);

const TYPES_BY_PATH: readonly (readonly [RegExp, IocType])[] = [
  [/^(?:ipv[46]-addr:value|.*(?:dst_ref|src_ref|resolves_to_refs\[.\])\.value)$/, 'ipv4'],
  [/^(?:domain-name|hostname|x-opencti-hostname):value$/, 'domain'],
  [/^url:value$/, 'url'],
  [/^(?:email-addr:value|email-message:(?:from|sender)_ref\.value)$/, 'email'],
  [/^email(?:-message)?:subject$/, 'email-subject'],
  [/^(?:file:name|process:(?:image|binary)_ref\.name)$/, 'filename'],
  [/^(?:file|directory):path$/, 'filepath'],
  [/^windows-registry-key:key$/, 'regkey'],
  [/^mutex:name$/, 'mutex'],
  [/^process:(?:name|command_line)$/, 'process'],
  [/^app:id$/, 'app-id'],
  [/^(?:app:cert\.|x509-certificate:(?:hashes\.|serial_number$))/, 'certificate'],
  [/(?:\.user-agent|^user-agent:value)$/, 'user-agent'],
  [/^phone-number:value$/, 'phone'],
  [/^cryptocurrency-wallet:value$/, 'wallet'],
  [/^(?:android-property:name|configuration-profile:id|mac-addr:value|text:value)$/, 'other'],
];

/** The type of indicator at an object path such as `file:hashes.'SHA-256'`. */
export function iocTypeAt(objectPath: string): IocType | null {
  const path = objectPath.toLowerCase().replaceAll("'", '');
  const algorithm = /^(?:file|artifact|process):(?:.*\.)?hashes\.(.+)$/.exec(path)?.[1];
  if (algorithm) return iocTypeFromName(algorithm) ?? 'other';
  return TYPES_BY_PATH.find(([pattern]) => pattern.test(path))?.[1] ?? null;
}

function exactValues(operator: string, operand: string): string[] {
  const values = (operand.match(new RegExp(STRING, 'g')) ?? []).map((literal) =>
    literal.slice(1, -1).replace(/\\(['\\])/g, '$1'),
  );
  if (operator === 'LIKE') return values.filter((value) => !/[%_]/.test(value));
  return ['=', '==', 'IN', 'ISSUBSET'].includes(operator) ? values : [];
}

/** Null when the text is not a STIX pattern. */
export function readPattern(pattern: string): PatternReading | null {
  const comparisons = [...pattern.matchAll(COMPARISON)];
  const joints = pattern.replace(COMPARISON, '').replace(new RegExp(`t${STRING}`, 'g'), '');
  if (comparisons.length === 0 || joints.includes("'")) return null;
  const isConjunction = /\bAND\b/i.test(joints);
  const readings = comparisons.map(([, path = '', not, operator = '', operand = '']) => {
    // `%TEMP%` AND a file's name says nothing against the folder itself.
    const type = not || (isConjunction && path.startsWith('directory:')) ? null : iocTypeAt(path);
    if (!type) return [];
    return exactValues(operator.toUpperCase(), operand).map((value) => ({ type, value }));
  });
  return { values: readings.flat(), isComplete: readings.every((values) => values.length > 0) };
}
