import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { shellStrings, useStrings } from '../../../i18n';
import { DescriptionList, Dialog } from '../../../primitives';
import type { ShortcutsDialogProps } from './ShortcutsDialog';

const Shortcuts = styled(DescriptionList)`
  &[data-layout='rows'] {
    grid-template-columns: 1fr auto;
  }

  dd {
    text-align: end;
  }

  kbd {
    display: inline-block;
    min-inline-size: 24px;
    margin-inline-start: var(--fw-space-4);
    padding-inline: 6px;
    border: 1px solid var(--fw-control-border);
    border-radius: var(--fw-radius);
    font: var(--fw-font-mono);
    text-align: center;
  }
`;

export function OpenShortcuts(props: ShortcutsDialogProps): ReactElement {
  const t = useStrings(shellStrings);
  const shortcuts = [
    { term: t('shortcuts.search'), keys: ['/'] },
    { term: t('shortcuts.list'), keys: ['?'] },
    { term: t('shortcuts.close'), keys: [t('shortcuts.escapeKey')] },
    { term: t('shortcuts.moveTabs'), keys: ['←', '→'] },
    { term: t('shortcuts.closeTab'), keys: [t('shortcuts.deleteKey')] },
  ];
  return (
    <Dialog title={t('shortcuts.title')} {...props}>
      <Shortcuts
        items={shortcuts.map(({ term, keys }) => ({
          term,
          value: keys.map((key) => <kbd key={key}>{key}</kbd>),
        }))}
      />
    </Dialog>
  );
}
