import type { ActorProfile, DossierField } from '@farwatch/domain';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../i18n';

const Mark = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 2px;
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  letter-spacing: normal;
  white-space: nowrap;

  svg {
    inline-size: 11px;
    block-size: 11px;
  }
`;

/** Nothing, unless an admin has set the field. */
export function EditedMark(props: {
  actor: Pick<ActorProfile, 'editedFields'>;
  field: DossierField;
}): ReactElement | null {
  const t = useStrings(dossierStrings);
  if (!props.actor.editedFields.includes(props.field)) return null;
  return (
    <Mark title={t('editedHint')}>
      <Pencil />
      {t('edited')}
    </Mark>
  );
}
