import {
  bandAround,
  listPath,
  scoreFilter,
  type CveDetail,
  type ListState,
} from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { cveStrings, useStrings } from '../../../i18n';
import { useScoreText } from '../../../patterns/CvssBadge/useScoreText';
import { CvssBadge, DateText } from '../../../patterns';
import { CopyButton, DescriptionList, Heading, Link, Tooltip } from '../../../primitives';
import { FilterChips } from '../../lists/FilterChips/FilterChips';
import { RowFacts } from '../../lists/rowLayout';
import { cveListWith } from '../cveListWith';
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
  flex-wrap: wrap;
  overflow-wrap: anywhere;
  align-items: center;
  gap: var(--fw-space-8);
`;

export function CveHeader({
  cve,
  search,
  children,
}: {
  cve: CveDetail;
  search?: ListState;
  children?: ReactNode;
}): ReactElement {
  const scoreText = useScoreText();
  const t = useStrings(cveStrings);
  const summary = { ...cve, highlights: [] };
  const filters = [
    ...productFilters(summary),
    ...cve.weaknesses.map((value) => ({ key: 'cwe', value })),
  ];
  const chips = (key: string): ReactNode => {
    const own = filters.filter((filter) => filter.key === key);
    const joined = key === 'cwe' ? undefined : search;
    return (
      own.length > 0 && (
        <FilterChips
          kind="cves"
          filters={own}
          hrefOf={(filter) => cveListWith([filter], joined)}
          limit={8}
        />
      )
    );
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
        {children}
      </TitleRow>
      <RowFacts>
        {cve.cvssScore === null ? (
          <CvssBadge score={null} />
        ) : (
          <Tooltip text={t('searchBand', { score: scoreText(cve.cvssScore) })}>
            <Link href={listPath('cves', { filters: [scoreFilter(bandAround(cve.cvssScore))] })}>
              <CvssBadge score={cve.cvssScore} />
            </Link>
          </Tooltip>
        )}
        <CveFlags cve={summary} />
        {dates.map(
          ([name, date]) =>
            date && (
              <span key={name}>
                {t(name)} <DateText value={date} />
              </span>
            ),
        )}
        {cve.nicknames.length > 0 && !cve.areNicknamesEdited && (
          <span>{t('nicknames.derived')}</span>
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
