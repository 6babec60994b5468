import {
  baseMetricsOf,
  preferredMetric,
  type BaseMetricName,
  type CveDetail,
  type CvssMetric,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, cveStrings, useStrings, type StringKey } from '../../../i18n';
import { useScoreText } from '../../../patterns/CvssBadge/useScoreText';
import { CvssBadge } from '../../../patterns';
import {
  Badge,
  Card,
  CopyButton,
  DescriptionList,
  Disclosure,
  Heading,
  Text,
} from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';
import { sourceName } from '../sourceName';

export interface CveMetricsProps {
  cve: Pick<CveDetail, 'metrics'>;
}

/** The top of each subscore's scale. In CVSS 2.0 both run to 10. */
const SCALES = { exploitabilityScore: 4, impactScore: 6 };

const Frame = styled(Card)`
  padding-block: 6px;
`;
const Metric = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);
  margin-block-start: 6px;
  padding-block: var(--fw-space-12) 10px;
  border-block-start: 1px solid var(--fw-divider);
  overflow-wrap: anywhere;

  h3 {
    color: var(--fw-text);
  }

  dd {
    font-weight: 500;
  }
`;
const Vector = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-4);
`;

const Gauge = styled.span`
  display: block;
  max-inline-size: 96px;
  block-size: 4px;
  margin-block-start: 2px;
  border-radius: 2px;
  background: var(--fw-divider);

  > span {
    display: block;
    block-size: 100%;
    border-radius: inherit;
    background: var(--fw-accent);
    forced-color-adjust: none;
  }
`;

function Subscore({ score, most }: { score: number; most: number }): ReactElement {
  const scoreText = useScoreText();
  const t = useStrings(cveStrings);
  return (
    <>
      {t('metrics.outOf', { score: scoreText(score), most })}
      <Gauge>
        <span style={{ inlineSize: `${100 * Math.min(1, score / most)}%` }} />
      </Gauge>
    </>
  );
}

function OneMetric({ metric, isMarked }: { metric: CvssMetric; isMarked: boolean }): ReactElement {
  const t = useStrings(cveStrings);
  const core = useStrings(coreStrings);
  const { version, type, score, vector } = metric;
  const source = sourceName(metric.source);
  const base = Object.entries(baseMetricsOf(metric)).map(([name, word]) => ({
    term: t(`metrics.${name as BaseMetricName}`),
    value: core(`cvssValues.${word}` as StringKey<'core'>),
  }));
  const subscores = (['exploitabilityScore', 'impactScore'] as const).map((name) => ({
    term: t(`metrics.${name}`),
    value: metric[name] !== undefined && (
      <Subscore score={metric[name]} most={version === '2.0' ? 10 : SCALES[name]} />
    ),
  }));
  return (
    <Metric>
      <RowFacts>
        <Heading level={3}>{t('metrics.version', { version })}</Heading>
        <CvssBadge score={score} />
        <span>{t(type ? 'metrics.typedSource' : 'metrics.source', { source, type })}</span>
        {isMarked && <Badge tone="accent">{t('metrics.preferred')}</Badge>}
      </RowFacts>
      <DescriptionList layout="columns" items={[...base, ...subscores]} />
      {vector && (
        <Vector>
          <Text size="mono" tone="muted" dir="ltr">
            {/* NVD pads a 4.0 vector with every metric that is not defined. */}
            {vector.replace(/\/\w+:X\b/g, '')}
          </Text>
          <CopyButton text={vector} label={t('metrics.copyVector')} size="small" />
        </Vector>
      )}
    </Metric>
  );
}

/** Every source's score, with the one that the portal goes by first. */
export function CveMetrics({ cve }: CveMetricsProps): ReactElement {
  const t = useStrings(cveStrings);
  const preferred = preferredMetric(cve.metrics);
  const others = cve.metrics.filter((metric) => metric !== preferred);
  return (
    <Frame>
      <Disclosure title={t('metrics.title')} level={2} defaultExpanded>
        {preferred ? (
          <OneMetric metric={preferred} isMarked={others.length > 0} />
        ) : (
          <Metric>
            <Text size="table" tone="muted">
              {t('metrics.none')}
            </Text>
          </Metric>
        )}
        {others.map((metric, index) => (
          <OneMetric key={index} metric={metric} isMarked={false} />
        ))}
      </Disclosure>
    </Frame>
  );
}
