import {
  baseMetricsOf,
  cvePath,
  preferredMetric,
  type CveDetail,
  type ListState,
} from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { coreStrings, cveStrings, useStrings, type StringKey } from '../../../i18n';
import { CvssBadge } from '../../../patterns';
import {
  Badge,
  Card,
  ChipRow,
  DescriptionList,
  Disclosure,
  Link,
  Panel,
  Text,
} from '../../../primitives';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import { PanelStack } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';
import { useTerm } from '../../lists/useTerm';
import { cveListWith } from '../cveListWith';
import { productFilters } from '../CveRow/CveRow';

export interface CveSidebarProps {
  cve: CveDetail;
  /** The CVE search that a vendor or product adds its filter to. */
  search?: ListState;
}

const SUMMARY_METRICS = [
  'attackVector',
  'attackComplexity',
  'privilegesRequired',
  'userInteraction',
  'scope',
  'confidentialityImpact',
  'integrityImpact',
  'availabilityImpact',
] as const;

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);
  font: var(--fw-font-table);
`;
const Line = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--fw-space-8);
  overflow-wrap: anywhere;

  > :last-child:not(:first-child) {
    flex: none;
  }
`;
const Excerpt = styled.p`
  display: -webkit-box;
  margin: 0;
  overflow: hidden;
  color: var(--fw-text-muted);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
`;
const Accordions = styled(Card)`
  padding-block: 0;
`;
const Fold = styled(Disclosure)`
  padding-block: 6px;

  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }
`;
const FoldBody = styled(Stack)`
  gap: var(--fw-space-8);
  padding-block: var(--fw-space-4) 10px;
`;

function Accordion(props: {
  title: string;
  empty: string | false;
  children: ReactNode;
}): ReactElement {
  return (
    <Fold title={props.title} level={2} defaultExpanded>
      <FoldBody>{props.empty ? <Text tone="muted">{props.empty}</Text> : props.children}</FoldBody>
    </Fold>
  );
}

function Summary({ cve, search }: CveSidebarProps): ReactElement {
  const core = useStrings(coreStrings);
  const t = useStrings(cveStrings);
  const metric = preferredMetric(cve.metrics);
  const base = metric ? baseMetricsOf(metric) : {};
  const filters = productFilters(cve);
  const chips = (key: string): ReactNode => {
    const own = filters.filter((filter) => filter.key === key);
    return (
      own.length > 0 && (
        <FilterChips
          kind="cves"
          filters={own}
          hrefOf={(filter) => cveListWith([filter], search)}
          limit={3}
        />
      )
    );
  };
  return (
    <Panel title={t('summary')}>
      <Stack>
        <Line>
          <b>{cve.cveId}</b>
          <CvssBadge score={cve.cvssScore} />
        </Line>
        <Excerpt dir="auto">{cve.description}</Excerpt>
        {metric && (
          <DescriptionList
            items={SUMMARY_METRICS.map((name) => ({
              term: t(`metrics.${name}`),
              value: base[name] && core(`cvssValues.${base[name]}` as StringKey<'core'>),
            }))}
          />
        )}
        {filters.length > 0 && (
          <DescriptionList
            layout="stacked"
            items={[
              { term: t('vendors'), value: chips('vendor') },
              { term: t('products'), value: chips('product') },
            ]}
          />
        )}
      </Stack>
    </Panel>
  );
}

export function CveSidebar({ cve, search }: CveSidebarProps): ReactElement {
  const t = useStrings(cveStrings);
  const products = useFolded(cve.affectedProducts, 5);
  const related = useFolded(cve.relatedCves, 6);
  const term = useTerm();
  const categories = cve.categories.map((value) => ({ key: 'category', value }));
  return (
    <PanelStack>
      <Summary cve={cve} search={search} />
      <Accordions>
        <Accordion
          title={t('sidebar.tags')}
          empty={cve.tags.length + categories.length === 0 && t('sidebar.noTags')}
        >
          {cve.tags.length > 0 && (
            <ChipRow>
              {cve.tags.map((tag) => (
                <Badge key={tag}>{term(tag)}</Badge>
              ))}
            </ChipRow>
          )}
          <FilterChips kind="cves" filters={categories} limit={9} />
          <Text size="meta" tone="muted">
            {t('sidebar.derived')}
          </Text>
        </Accordion>
        <Accordion
          title={t('sidebar.products')}
          empty={products.shown.length === 0 && t('sidebar.noProducts')}
        >
          {products.shown.map(({ vendor, parsedVendor, product, parsedProduct, type }) => {
            const filters = [
              { key: 'vendor', value: vendor },
              { key: 'product', value: product },
            ];
            return (
              <Line key={`${vendor}:${product}`}>
                <div>
                  <Link href={cveListWith(filters, search)}>
                    <bdi>{parsedProduct}</bdi>
                  </Link>
                  <Text as="div" size="meta" tone="muted">
                    <bdi>{parsedVendor}</bdi>
                    {type && ` · ${t(`productTypes.${type}`)}`}
                  </Text>
                </div>
              </Line>
            );
          })}
          {products.toggle}
        </Accordion>
        <Accordion
          title={t('sidebar.related')}
          empty={related.shown.length === 0 && t('sidebar.noRelated')}
        >
          {related.shown.map(({ cveId, cvssScore, nicknames, relation }) => (
            <Line key={cveId}>
              <div>
                <Link href={cvePath(cveId)}>{cveId}</Link>
                <Text as="div" size="meta" tone="muted">
                  {[...nicknames, t(`relations.${relation}`)].join(' · ')}
                </Text>
              </div>
              <CvssBadge score={cvssScore} />
            </Line>
          ))}
          {related.toggle}
        </Accordion>
      </Accordions>
    </PanelStack>
  );
}
