import { mayShowWidget, MOST_WIDGETS, WIDGET_KINDS } from '@farwatch/domain';
import type { Ability, WidgetKind } from '@farwatch/domain';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Dialog, Text } from '../../../primitives';
import { optionRow } from '../../../theme';

export interface AddWidgetDialogProps {
  ability: Ability;
  isFull: boolean;
  onAdd: (kind: WidgetKind) => void;
  onClose: () => void;
}

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(180px, 1fr));
  gap: var(--fw-space-8);
`;
const Choice = styled(Aria.Button)`
  ${optionRow}
  flex-direction: column;
  align-items: stretch;
  gap: 0;
  padding-block: var(--fw-space-8);
  border: 1px solid var(--fw-divider);
  background: none;
  font-weight: 500;
  text-align: start;

  &[data-hovered] {
    border-color: var(--fw-accent);
  }
`;

export function AddWidgetDialog(props: AddWidgetDialogProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const kinds = WIDGET_KINDS.filter((kind) => mayShowWidget(props.ability, { kind }));
  return (
    <Dialog title={t('add')} isOpen onOpenChange={props.onClose}>
      {props.isFull ? (
        <Notice>{t('full', { count: MOST_WIDGETS })}</Notice>
      ) : (
        <Choices>
          {kinds.map((kind) => (
            <Choice key={kind} onPress={() => props.onAdd(kind)}>
              {t(`kinds.${kind}.name`)}{' '}
              <Text size="meta" tone="muted">
                {t(`kinds.${kind}.about`)}
              </Text>
            </Choice>
          ))}
        </Choices>
      )}
    </Dialog>
  );
}
