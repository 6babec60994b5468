import { useLocale } from 'react-aria-components';

const UNITS = ['byte', 'kilobyte', 'megabyte'] as const;

export function useFileSize(): (bytes: number) => string {
  const { locale } = useLocale();
  return (bytes) => {
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
    return (bytes / 1024 ** power).toLocaleString(locale, {
      style: 'unit',
      unit: UNITS[power],
      unitDisplay: power === 0 ? 'long' : 'short',
      maximumFractionDigits: 1,
    });
  };
}
