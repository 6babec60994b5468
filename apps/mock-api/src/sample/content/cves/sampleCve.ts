import type { ConfigurationNode, CvssMetric } from '@farwatch/domain';
import type { Product } from './products';

export const DATABASE = 'analysts@vulnerabilities.example';

export interface SampleCve {
  /** The id's last part. */
  readonly number: number;
  readonly product: Product;
  readonly title: string;
  readonly description: string;
  readonly daysAgo: number;
  readonly weakness: string;
  readonly metrics: readonly CvssMetric[];
  readonly configurations: readonly ConfigurationNode[];
  /** `exploited` and `ransomware` put it in the catalogue of known exploited vulnerabilities. */
  readonly use?: 'proof' | 'exploited' | 'ransomware' | undefined;
  readonly isRejected?: boolean;
}
