import { lastPageOf } from '@farwatch/domain';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { Button, IconButton, Text } from '../../../primitives';

export interface PaginationProps {
  page: number;
  size: number;
  totalCount: number;
  onPageChange: (page: number) => void;
  /** Names the page buttons, where a page has several sets. */
  label?: string;
  /** Shown beside the range: the choice of page size, for example. */
  children?: ReactNode;
}

const GAP = '…';

const Root = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8) var(--fw-space-12);
  font-variant-numeric: tabular-nums;
`;
const Pages = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  margin-inline-start: auto;

  && button {
    min-inline-size: var(--fw-size-control);
    padding-inline: var(--fw-space-4);
  }

  && [aria-current] {
    background: var(--fw-selected);
    color: var(--fw-accent);
  }

  &:dir(rtl) svg {
    scale: -1 1;
  }
`;

export function Pagination({
  page,
  size,
  totalCount,
  onPageChange,
  label,
  children,
}: PaginationProps): ReactElement {
  const t = useStrings(listsStrings);
  const lastPage = lastPageOf(totalCount, size);
  const offered = [...new Set([1, page - 1, page, page + 1, lastPage])].filter(
    (number) => number >= 1 && number <= lastPage,
  );
  const range = { first: (page - 1) * size + 1, last: Math.min(page * size, totalCount) };
  return (
    <Root>
      {children}
      <Text size="table" tone="muted">
        {t('pages.range', { ...range, total: totalCount })}
      </Text>
      {lastPage > 1 && (
        <Pages aria-label={label ?? t('pages.label')}>
          <IconButton
            label={t('pages.previous')}
            isDisabled={page <= 1}
            onPress={() => onPageChange(page - 1)}
          >
            <ChevronLeft />
          </IconButton>
          {offered.map((number, index) => (
            <Fragment key={number}>
              {number > (offered[index - 1] ?? 0) + 1 && <Text tone="muted">{GAP}</Text>}
              <Button
                variant="quiet"
                aria-label={t('pages.page', { page: number })}
                aria-current={number === page ? 'page' : undefined}
                onPress={() => onPageChange(number)}
              >
                {t('number', { value: number })}
              </Button>
            </Fragment>
          ))}
          <IconButton
            label={t('pages.next')}
            isDisabled={page >= lastPage}
            onPress={() => onPageChange(page + 1)}
          >
            <ChevronRight />
          </IconButton>
        </Pages>
      )}
    </Root>
  );
}
