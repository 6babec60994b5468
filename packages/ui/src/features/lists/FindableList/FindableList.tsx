import { lastPageOf } from '@farwatch/domain';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button, TextField } from '../../../primitives';
import { Pagination } from '../Pagination/Pagination';
import { PanelFoot, PanelNote } from '../panelParts';

export interface FindableListProps<Item> {
  items: readonly Item[];
  /** Gives the test that an item must pass for what is typed. */
  finder: (sought: string) => (item: Item) => boolean;
  wording: { find: string; removeFound: string; notFound: string };
  onRemoveFound: (found: readonly Item[]) => void;
  /** Shows one page. */
  children: (items: readonly Item[]) => ReactNode;
}

const PAGE_SIZE = 50;

const Tools = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: var(--fw-space-8);
  padding: var(--fw-space-8) var(--fw-space-16);

  > :first-child {
    flex: 1 1 160px;
    max-inline-size: 280px;
  }
`;

/** The body of a flush panel: a list that is wholly loaded, narrowed by typing, and paged. */
export function FindableList<Item>({
  items,
  finder,
  wording,
  onRemoveFound,
  children,
}: FindableListProps<Item>): ReactElement {
  const [sought, setSought] = useState('');
  const [wantedPage, setPage] = useState(1);
  const found = items.filter(finder(sought));
  const page = Math.min(wantedPage, lastPageOf(found.length, PAGE_SIZE));
  return (
    <>
      <Tools>
        <TextField
          label={wording.find}
          isLabelHidden
          placeholder={wording.find}
          value={sought}
          onChange={setSought}
        />
        <Button
          variant="quiet"
          isDisabled={found.length === 0}
          onPress={() => onRemoveFound(found)}
        >
          {wording.removeFound}
        </Button>
      </Tools>
      {found.length === 0 ? (
        <PanelNote>{wording.notFound}</PanelNote>
      ) : (
        children(found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))
      )}
      {found.length > PAGE_SIZE && (
        <PanelFoot>
          <Pagination
            page={page}
            size={PAGE_SIZE}
            totalCount={found.length}
            onPageChange={setPage}
          />
        </PanelFoot>
      )}
    </>
  );
}
