import { styled } from 'styled-components';
import { Table } from '../../primitives';

/** Sources leave many facts out. A dash tells such a gap from a cell that failed to load. */
export const RecordTable = styled(Table)`
  td:empty::after {
    content: '–' / '';
    color: var(--fw-text-muted);
  }
`;
