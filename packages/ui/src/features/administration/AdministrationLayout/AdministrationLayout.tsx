import type { AdministrationLink, AdministrationSection } from '@farwatch/domain';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { administrationStrings, useStrings } from '../../../i18n';
import { insetFocusRing, narrow } from '../../../theme';

export interface AdministrationLayoutProps {
  /** With fewer than two, there is nothing to choose and no bar. */
  links: readonly AdministrationLink[];
  current: AdministrationSection;
  /** A page, with its own padding and heading. */
  children: ReactNode;
}

const Bar = styled.nav`
  display: flex;
  flex-wrap: wrap;
  padding-inline: var(--fw-space-12);
  overflow-x: auto;
  border-block-end: 1px solid var(--fw-divider);
  background: var(--fw-surface);
  scrollbar-width: thin;

  @media ${narrow} {
    flex-wrap: nowrap;
    padding-inline: var(--fw-space-4);
  }

  @media print {
    display: none;
  }
`;
const Section = styled(Link)`
  display: flex;
  align-items: center;
  block-size: var(--fw-size-tabs);
  padding-inline: var(--fw-space-12);
  color: var(--fw-text-muted);
  font: var(--fw-font-table);
  font-weight: 500;
  text-decoration: none;
  white-space: nowrap;
  ${insetFocusRing}

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[aria-current] {
    box-shadow: inset 0 -2px var(--fw-accent);
    color: var(--fw-text);
  }
`;

export function AdministrationLayout(props: AdministrationLayoutProps): ReactElement {
  const { links, current, children } = props;
  const t = useStrings(administrationStrings);
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    bar.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);
  return (
    <>
      {links.length > 1 && (
        <Bar ref={bar} aria-label={t('sections.label')}>
          {links.map(({ id, href }) => (
            <Section key={id} href={href} aria-current={id === current ? 'page' : undefined}>
              {t(`sections.${id}`)}
            </Section>
          ))}
        </Bar>
      )}
      {children}
    </>
  );
}
