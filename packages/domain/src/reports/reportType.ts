export const REPORT_TYPES = ['RR', 'MOS', 'ME', 'AR', 'TF', 'TW', 'VA'] as const;
export type ReportType = (typeof REPORT_TYPES)[number];
