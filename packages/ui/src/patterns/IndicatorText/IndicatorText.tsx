import { defang, type IocType } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { CopyButton, IconButton, Menu, MenuItem } from '../../primitives';
import { COPY_ICONS, CopyAnnouncement } from '../../primitives/CopyButton/CopyButton';
import { useCopy } from '../../primitives/CopyButton/useCopy';

export interface IndicatorTextProps {
  /** The live value. It is shown defanged. */
  value: string;
  type?: IocType;
  /** @default true */
  isCopyable?: boolean;
  /** Wraps the value alone, in a link to its report for example. */
  renderValue?: (value: ReactElement) => ReactElement;
}

const Root = styled.span`
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: var(--fw-space-4);
  max-inline-size: 100%;

  @media print {
    button {
      display: none;
    }
  }
`;
const Value = styled.bdi`
  font: var(--fw-font-mono);
  overflow-wrap: anywhere;
`;

function CopyEitherWay(props: { label: string; live: string; defanged: string }): ReactElement {
  const t = useStrings(coreStrings);
  const { outcome, copy } = useCopy();
  const trigger = (
    <IconButton label={props.label} size="small">
      {COPY_ICONS[outcome]}
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem onAction={() => void copy(props.defanged)}>
          {t('indicator.copyDefanged')}
        </MenuItem>
        <MenuItem onAction={() => void copy(props.live)}>{t('indicator.copyLive')}</MenuItem>
      </Menu>
      <CopyAnnouncement outcome={outcome} />
    </>
  );
}

export function IndicatorText({
  value,
  type,
  isCopyable = true,
  renderValue = (shown) => shown,
}: IndicatorTextProps): ReactElement {
  const t = useStrings(coreStrings);
  const defanged = defang(value, type);
  const label = t('indicator.copy', { indicator: defanged });
  return (
    <Root>
      {renderValue(<Value dir="ltr">{defanged}</Value>)}
      {isCopyable &&
        (defanged === value ? (
          <CopyButton text={value} label={label} size="small" />
        ) : (
          <CopyEitherWay label={label} live={value} defanged={defanged} />
        ))}
    </Root>
  );
}
