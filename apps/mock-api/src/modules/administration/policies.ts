import { canOpenSection, type AdministrationSection } from '@farwatch/domain';
import { forbidden, type Policy } from '../../http/policy';

export function opens(section: AdministrationSection): Policy {
  return ({ role }) => {
    if (!canOpenSection(role, section)) throw forbidden();
  };
}
