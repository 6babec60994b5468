import { paths } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { exposureStrings, useStrings } from '../../../i18n';
import { insetFocusRing } from '../../../theme';

const VIEWS = ['cves', 'exposure', 'products'] as const;

export interface CveViewsProps {
  current: (typeof VIEWS)[number];
}

const Nav = styled.nav`
  display: inline-flex;
  block-size: var(--fw-size-control);
  overflow: hidden;
  border: 1px solid var(--fw-control-border);
  border-radius: var(--fw-radius);
  background: var(--fw-surface);
`;
const View = styled(Link)`
  display: flex;
  align-items: center;
  padding-inline: var(--fw-space-12);
  color: var(--fw-text);
  font: var(--fw-font-control);
  text-decoration: none;
  white-space: nowrap;
  ${insetFocusRing}

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[aria-current] {
    background: var(--fw-selected);
    color: var(--fw-accent);
    font-weight: 600;
  }
`;

/** Leads between the pages of the CVE tab. */
export function CveViews({ current }: CveViewsProps): ReactElement {
  const t = useStrings(exposureStrings);
  return (
    <Nav aria-label={t('nav.label')}>
      {VIEWS.map((view) => (
        <View key={view} href={paths[view]} aria-current={view === current ? 'page' : undefined}>
          {t(`nav.${view}`)}
        </View>
      ))}
    </Nav>
  );
}
