import { isAccountManagement, type Role } from '../access';
import { AUDIT_ACTIONS, type AuditKind } from '../audit/actions';
import { DATE_PRESETS, readPickerDay } from '../dates';
import type { ListState } from '../search';
import { parametersBesides, readPaging, type Paging, type ParameterReader } from './directoryState';

export interface AuditEntry {
  readonly id: string;
  readonly at: string;
  readonly action: string;
  /** Null for the command line. */
  readonly actor: string | null;
  readonly organisationName: string | null;
  readonly subject: string;
  readonly detail: string | null;
}

export interface AuditFilters extends Paging {
  readonly term: string;
  /** An action, or a kind of actions. */
  readonly action: string | null;
  readonly dates: ListState['dates'];
}

/** Account management reads no intelligence, and entries of the other kinds name reports. */
export function auditKindsFor(role: Role): AuditKind[] {
  if (isAccountManagement(role)) return ['signIn', 'credentials', 'rights'];
  const kinds = Object.keys(AUDIT_ACTIONS) as AuditKind[];
  return role === 'GLBADM' ? kinds : kinds.filter((kind) => kind !== 'settings');
}

export function readAuditFilters(read: ParameterReader): AuditFilters {
  const [from = null, to = null] = ['from', 'to'].map((name) => readPickerDay(read(name) ?? ''));
  const preset = DATE_PRESETS.find((one) => one === read('date')) ?? 'ALL_TIME';
  const known: string[] = Object.entries(AUDIT_ACTIONS).flat(2);
  return {
    ...readPaging(read, 25),
    term: read('q') ?? '',
    action: known.find((action) => action === read('action')) ?? null,
    dates: from || to ? { from, to } : preset,
  };
}

function flattened({ term: q, dates, ...rest }: AuditFilters): Record<string, unknown> {
  const period = typeof dates === 'string' ? { date: dates } : dates;
  return { q, from: null, to: null, ...rest, ...period };
}

export function writeAuditFilters(filters: AuditFilters): Record<string, string> {
  return parametersBesides(flattened(readAuditFilters(() => null)), flattened(filters));
}
