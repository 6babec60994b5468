import { cvePath, vendorsByRelevance, type CveSummary, type Filter } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { listsStrings, useStrings } from '../../../i18n';
import { CvssBadge, DateText } from '../../../patterns';
import { Badge, Link } from '../../../primitives';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import type { ListControl } from '../../lists/listControl';
import { MatchExcerpts } from '../../lists/MatchExcerpts/MatchExcerpts';
import { NicknamedTitle, Row, RowFacts } from '../../lists/rowLayout';
import { Synopsis } from '../../lists/Synopsis/Synopsis';
import { HighlightedText } from '../../search/HighlightedText/HighlightedText';

export interface CveRowProps {
  cve: CveSummary;
  /** With it a vendor or product toggles its filter. Without, it links to the filtered list. */
  list?: ListControl;
}

/** Each vendor, then its products. */
export function productFilters(cve: Pick<CveSummary, 'vendors' | 'description'>): Filter[] {
  const filters = vendorsByRelevance(cve).flatMap(({ vendor, parsedVendor, products }) => [
    { key: 'vendor', value: vendor, label: parsedVendor },
    ...products.map((one) => ({ key: 'product', value: one.product, label: one.parsedProduct })),
  ]);
  return [...new Map(filters.map((filter) => [`${filter.key}:${filter.value}`, filter])).values()];
}

export function CveName({ cve }: CveRowProps): ReactElement {
  return (
    <>
      <Link href={cvePath(cve.cveId)}>
        <HighlightedText text={cve.cveId} highlights={cve.highlights} />
      </Link>
      {cve.nicknames.map((nickname) => (
        <span key={nickname}>
          {' · '}
          <HighlightedText text={nickname} highlights={cve.highlights} />
        </span>
      ))}
    </>
  );
}

export function CveFlags({ cve }: CveRowProps): ReactElement {
  const t = useStrings(listsStrings);
  return (
    <>
      {cve.cisaKev && <Badge tone="danger">{t('kev.true')}</Badge>}
      {cve.kev?.isRansomware && <Badge tone="danger">{t('cve.ransomware')}</Badge>}
      {cve.isRejected && <Badge tone="warning">{t('cve.rejected')}</Badge>}
    </>
  );
}

export function CveRow({ cve, list }: CveRowProps): ReactElement {
  const t = useStrings(listsStrings);
  const { cveId, description, nicknames, highlights } = cve;
  // A project that is its own vendor is named once.
  const filters = productFilters(cve).filter(
    ({ key, value }, index, all) => key !== 'vendor' || all[index + 1]?.value !== value,
  );
  const products = filters.flatMap(({ value, label = value }) => [value, label]);
  return (
    <Row>
      <NicknamedTitle>
        <CveName cve={cve} />
      </NicknamedTitle>
      <RowFacts>
        <CvssBadge score={cve.cvssScore} />
        <CveFlags cve={cve} />
        <DateText value={cve.created} />
        {cve.epssScore !== null && <span>{t('cve.epss', { score: cve.epssScore })}</span>}
        {cve.kev?.dueDate && <span>{t('cve.due', { date: cve.kev.dueDate })}</span>}
      </RowFacts>
      <Synopsis text={description} highlights={highlights} />
      <MatchExcerpts
        highlights={highlights}
        shown={[cveId, description, ...nicknames, ...products]}
      />
      <FilterChips kind="cves" {...{ filters, list, highlights }} />
    </Row>
  );
}
