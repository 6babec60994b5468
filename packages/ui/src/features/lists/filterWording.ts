import {
  boundsOf,
  findField,
  readableName,
  REPORT_TYPES,
  SEVERITY_BANDS,
  type Filter,
  type ListKind,
  type Severity,
} from '@farwatch/domain';
import { coreStrings, listsStrings, useStrings, type StringKey } from '../../i18n';
import { useTerm } from './useTerm';

/** Fields whose values come from a vocabulary. Any other holds names, which stay as written. */
const TERM_FIELDS = [
  'category',
  'country',
  'org_country',
  'origin',
  'priority',
  'ref_tags',
  'region',
  'sector',
  'severity',
];

export interface FilterWording {
  /** A field that has no label goes by its own name. */
  nameOf(key: string): string;
  valueOf(filter: Filter): string;
  /** The value alone, translated only if its field has a vocabulary. */
  termOf(filter: Filter): string;
}

export function useFilterWording(kind?: ListKind): FilterWording {
  const t = useStrings(listsStrings);
  const core = useStrings(coreStrings);
  const term = useTerm();
  const cveValueOf = ({ key, value, label }: Filter): string | undefined => {
    const field = findField('cves', key);
    if (field?.kind === 'boolean' && (value === 'true' || value === 'false')) {
      const hasOwnWords = key === 'kev' || key === 'ransomware' || key === 'rejected';
      return t(`${hasOwnWords ? key : 'flag'}.${value}`);
    }
    if (field?.values)
      return core(`cvssValues.${value}` as StringKey<'core'>, { defaultValue: value });
    if (key === 'vendor' || key === 'product') return label ?? readableName(value);
    return undefined;
  };
  const rangeOf = ({ key, value }: Filter): string | undefined => {
    const bounds = kind && findField(kind, key)?.kind !== 'text' && boundsOf(value);
    if (!bounds) return undefined;
    return t(`dates.${bounds.from && bounds.to ? 'between' : bounds.to ? 'until' : 'since'}`, {
      from: bounds.from ?? '*',
      to: bounds.to,
    });
  };
  const termOf = ({ key, value, label = value }: Filter): string =>
    TERM_FIELDS.includes(key) ? term(label) : label;
  return {
    termOf,
    nameOf: (key) => t(`keys.${key}` as StringKey<'lists'>, { defaultValue: key }),
    valueOf(filter) {
      const { key, value, label = value } = filter;
      const isOfReport =
        key === 'report_type' || (key === 'type' && (kind === 'reports' || kind === 'myReports'));
      const reportType = REPORT_TYPES.find((code) => isOfReport && code === value.toUpperCase());
      if (reportType) return t(`reportTypes.${reportType}`);
      if (key === 'affects_us' && (value === 'true' || value === 'false'))
        return t(`affectsUs.${value}`);
      const band = SEVERITY_BANDS.find(
        ({ severity }) => key === 'severity' && severity === value.toUpperCase(),
      );
      if (band) return core(`cvss.${band.severity.toLowerCase() as Lowercase<Severity>}`);
      if (termOf(filter) !== label) return termOf(filter);
      return (kind === 'cves' ? cveValueOf(filter) : undefined) ?? rangeOf(filter) ?? label;
    },
  };
}
