import type { Tlp } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { TlpChip } from '../TlpChip/TlpChip';

export interface MarkedPagesProps {
  tlp: Tlp | null;
  children: ReactNode;
}

// A table's head is the one thing that browsers repeat on every page and leave room for.
const Sheets = styled.div`
  @media print {
    display: table;
    inline-size: 100%;
    table-layout: fixed;
  }
`;
const Marking = styled.div`
  display: none;

  @media print {
    display: table-header-group;
    break-inside: avoid;

    > div {
      padding-block-end: var(--fw-space-12);
      text-align: end;
    }
  }
`;

/** Heads every printed page with the TLP label. It changes nothing on screen. */
export function MarkedPages({ tlp, children }: MarkedPagesProps): ReactElement {
  return (
    <Sheets>
      <Marking>
        <div>{tlp && <TlpChip tlp={tlp} />}</div>
      </Marking>
      <div>{children}</div>
    </Sheets>
  );
}
