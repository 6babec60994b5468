import { GROUPS, roleOf, type Group } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { administrationStrings, shellStrings, useStrings } from '../../i18n';
import { Checkbox } from '../../primitives';
import { Choices } from './Choices';

interface GroupChoicesProps {
  value: readonly Group[];
  onChange: (groups: Group[]) => void;
  /** Any other group shows only when it is held, and cannot be changed. */
  offered: readonly Group[];
  isVendor: boolean;
}

export function GroupChoices({
  value,
  onChange,
  offered,
  isVendor,
}: GroupChoicesProps): ReactElement {
  const t = useStrings(administrationStrings);
  const roleName = useStrings(shellStrings)(`role.${roleOf(value, isVendor)}`);
  return (
    <Choices
      label={t('groups.label')}
      description={t('groups.role', { role: roleName })}
      errorMessage={value.length === 0 ? t('groups.none') : undefined}
    >
      {GROUPS.filter((group) => offered.includes(group) || value.includes(group)).map((group) => (
        <Checkbox
          key={group}
          isSelected={value.includes(group)}
          isDisabled={!offered.includes(group)}
          onChange={(isOn) =>
            onChange(GROUPS.filter((one) => (one === group ? isOn : value.includes(one))))
          }
        >
          {t(`groups.${group}`)}
        </Checkbox>
      ))}
    </Choices>
  );
}
