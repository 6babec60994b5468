import type { CveDetail } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { CvssBadge, DateText } from '../../../patterns';
import { CopyButton, DescriptionList, Heading } from '../../../primitives';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import { RowFacts } from '../../lists/rowLayout';
import { CveFlags, productFilters } from '../CveRow/CveRow';

const Root = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-12);

  dl {
    align-items: baseline;
  }
`;
const TitleRow = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
`;

export function CveHeader({ cve }: { cve: CveDetail }): ReactElement {
  const t = useStrings('cve');
  const summary = { ...cve, highlights: [] };
  const filters = [
    ...productFilters(summary),
    ...cve.weaknesses.map((value) => ({ key: 'cwe', value })),
  ];
  const chips = (key: string): ReactNode => {
    const own = filters.filter((filter) => filter.key === key);
    return own.length > 0 && <FilterChips kind="cves" filters={own} limit={8} />;
  };
  const dates = [
    ['published', cve.created],
    ['updated', cve.modified],
  ] as const;
  return (
    <Root>
      <TitleRow>
        <Heading level={1}>{[cve.cveId, ...cve.nicknames].join(' · ')}</Heading>
        <CopyButton text={cve.cveId} label={t('copyId')} />
      </TitleRow>
      <RowFacts>
        <CvssBadge score={cve.cvssScore} />
        <CveFlags cve={summary} />
        {dates.map(
          ([name, date]) =>
            date && (
              <span key={name}>
                {t(name)} <DateText value={date} />
              </span>
            ),
        )}
      </RowFacts>
      {filters.length > 0 && (
        <DescriptionList
          items={[
            { term: t('vendors'), value: chips('vendor') },
            { term: t('products'), value: chips('product') },
            { term: t('weaknesses'), value: chips('cwe') },
          ]}
        />
      )}
    </Root>
  );
}
