import { styled } from 'styled-components';
import { ellipsis, insetFocusRing, narrow } from '../../../theme';

export const Bar = styled.div`
  display: flex;
  flex: none;
  align-items: center;
  background: var(--fw-surface);
  box-shadow: inset 0 -1px var(--fw-divider);

  > button {
    margin-inline: var(--fw-space-4) var(--fw-space-8);
  }

  @media print {
    display: none;
  }
`;

export const List = styled.div`
  display: flex;
  flex: 1;
  min-inline-size: 0;
  block-size: var(--fw-size-tabs);
  padding-inline-start: var(--fw-space-4);
  overflow: auto hidden;
  font: var(--fw-font-table);
  scrollbar-width: none;

  &[data-compact='true'] {
    font: var(--fw-font-meta);
  }
`;

export const Tab = styled.a`
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  padding-inline: var(--fw-space-12);
  color: var(--fw-text-muted);
  font-weight: 500;
  text-decoration: none;
  white-space: nowrap;
  ${insetFocusRing}

  &:hover {
    background: var(--fw-hover);
    box-shadow: inset 0 -1px var(--fw-divider);
    color: var(--fw-text);
  }

  &[aria-selected='true'] {
    box-shadow: inset 0 -2px var(--fw-accent);
    color: var(--fw-text);

    > svg {
      color: var(--fw-accent);
    }
  }

  &[data-status] {
    padding-inline-end: var(--fw-space-4);
    border-inline-start: 1px solid var(--fw-divider);
  }

  /* Opened tabs give up width, the widest first, before the bar starts to scroll. */
  &[data-status][aria-selected='false'] {
    flex: 1 1 0;
    min-inline-size: 88px;
    max-inline-size: max-content;

    @media ${narrow} {
      flex: none;
    }

    bdi {
      ${ellipsis}
      flex: auto;
    }
  }

  &[data-status='error'] > svg {
    color: var(--fw-danger);
  }

  [data-compact='true'] > & {
    gap: var(--fw-space-4);
    padding-inline: 6px;

    svg {
      inline-size: 12px;
      block-size: 12px;
    }

    &[data-status] {
      padding-inline-end: 0;
    }
  }
`;

export const CloseIcon = styled.span`
  display: flex;
  padding: var(--fw-space-4);
  border-radius: var(--fw-radius);
  color: var(--fw-text-muted);

  svg {
    inline-size: 14px;
    block-size: 14px;
  }

  &:hover {
    background: var(--fw-divider);
    color: var(--fw-text);
  }
`;
