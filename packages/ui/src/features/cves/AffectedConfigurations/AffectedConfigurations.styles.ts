import { styled } from 'styled-components';
import { triggerLook } from '../../../primitives/Disclosure/Disclosure.styles';
import { ellipsis } from '../../../theme';

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: stretch;
  gap: var(--fw-space-8);

  > button {
    justify-self: start;
  }
`;

export const Choosers = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8);
  margin-block-end: var(--fw-space-4);

  > div {
    flex: 1 1 140px;
    min-inline-size: 0;
    max-inline-size: 220px;
  }
`;

// Plain elements, because hundreds of the Disclosure primitive take a second to mount.
export const CardFrame = styled.div`
  padding-block: 2px;
  padding-inline: var(--fw-space-12);
  border: 1px solid var(--fw-divider);
  border-radius: var(--fw-radius);

  > h3 {
    margin: 0;
  }
`;

export const CardToggle = styled.button`
  ${triggerLook}
`;

export const CardTitle = styled.span`
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--fw-space-8);
  min-inline-size: 0;
  font-size: 0.8125rem;

  > * {
    flex: none;
  }

  > bdi {
    flex: 0 1 auto;
    color: var(--fw-text-muted);
    font-weight: 400;
    ${ellipsis}
  }

  > bdi:first-child {
    color: inherit;
    font-weight: inherit;
  }
`;

export const CardBody = styled(Stack)`
  padding-block: var(--fw-space-4) 10px;
`;

export const Branch = styled(Stack)`
  gap: var(--fw-space-4);
  padding-inline-start: var(--fw-space-12);
  border-inline-start: 2px solid var(--fw-divider);
`;

export const Caption = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-4) var(--fw-space-8);
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  overflow-wrap: anywhere;
`;

export const Entries = styled.ul`
  margin: 0;
  padding: 0;
  font: var(--fw-font-table);
  list-style: none;
`;

export const Entry = styled.li`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px var(--fw-space-16);
  padding-block: 6px;
  overflow-wrap: anywhere;

  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }

  > * {
    flex: 1 1 220px;
    min-inline-size: 0;
  }

  > [data-annotation] {
    flex-basis: 100%;
  }

  &:has(> [data-annotation]) {
    margin-inline: -6px;
    padding-inline: 6px;
    border-radius: var(--fw-radius);
    background: var(--fw-selected);
  }
`;
