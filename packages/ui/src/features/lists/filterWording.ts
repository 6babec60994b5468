import {
  REPORT_TYPES,
  SEVERITY_BANDS,
  type Filter,
  type ListKind,
  type Severity,
} from '@farwatch/domain';
import { useStrings, type StringKey } from '../../i18n';

export interface FilterWording {
  /** A field that has no label goes by its own name. */
  nameOf(key: string): string;
  valueOf(filter: Filter): string;
}

export function useFilterWording(kind?: ListKind): FilterWording {
  const t = useStrings('lists');
  const core = useStrings('core');
  return {
    nameOf: (key) => t(`keys.${key}` as StringKey<'lists'>, { defaultValue: key }),
    valueOf({ key, value, label = value }) {
      const isOfReport = key === 'type' && (kind === 'reports' || kind === 'myReports');
      const reportType = REPORT_TYPES.find((code) => isOfReport && code === value.toUpperCase());
      if (reportType) return t(`reportTypes.${reportType}`);
      const band = SEVERITY_BANDS.find(
        ({ severity }) => key === 'severity' && severity === value.toUpperCase(),
      );
      if (band) return core(`cvss.${band.severity.toLowerCase() as Lowercase<Severity>}`);
      return key === 'kev' && (value === 'true' || value === 'false') ? t(`kev.${value}`) : label;
    },
  };
}
