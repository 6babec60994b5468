import { styled } from 'styled-components';

/** A notice that stands above every page. */
export const BannerStrip = styled.p`
  display: flex;
  gap: var(--fw-space-8);
  margin: 0;
  padding-block: 6px;
  padding-inline: var(--fw-space-16);
  border-block-end: 1px solid var(--fw-divider);
  background: var(--fw-warning-fill);
  color: var(--fw-warning);
  font: var(--fw-font-meta);
  overflow-wrap: anywhere;

  code {
    font-family: var(--fw-family-mono);
    line-height: 1;
    color: var(--fw-text);
    white-space: nowrap;
    user-select: all;
  }
`;
