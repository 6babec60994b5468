import { LONGEST_ACCOUNT_NAME, type Loadable, type ManagedSubscription } from '@farwatch/domain';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { administrationStrings, useStrings } from '../../../i18n';
import { Loaded, Notice } from '../../../patterns';
import { Button, IconButton, Table, TextField, VisuallyHidden } from '../../../primitives';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { FormDialog } from '../FormDialog';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { RowButtons, TableCard, Under } from '../pageParts';

/** Both callbacks reject with an error whose message is for the user. */
export interface SubscriptionsPageProps {
  subscriptions: Loadable<readonly ManagedSubscription[]>;
  /** Without an id it adds one. */
  onSave: (name: string, id?: string) => Promise<unknown>;
  onRemove: (id: string) => Promise<unknown>;
}

export function SubscriptionsPage(props: SubscriptionsPageProps): ReactElement {
  const { subscriptions, onSave, onRemove } = props;
  const t = useStrings(administrationStrings);
  const [draft, setDraft] = useState<{ name: string; id?: string } | null>(null);
  const removal = useAttempt();

  function rowOf(subscription: ManagedSubscription): ReactElement {
    const { id, name, isPublic, organisationCount, reportCount } = subscription;
    return (
      <tr key={id}>
        <th scope="row">
          {name}
          {isPublic && <Under>{t('subscriptions.public')}</Under>}
        </th>
        <td data-numeric>{t('number', { value: organisationCount })}</td>
        <td data-numeric>{t('number', { value: reportCount })}</td>
        <td>
          {!isPublic && (
            <RowButtons>
              {organisationCount + reportCount === 0 && (
                <IconButton
                  label={t('subscriptions.remove', { name })}
                  size="small"
                  onPress={() => removal.run(() => onRemove(id))}
                >
                  <Trash2 />
                </IconButton>
              )}
              <IconButton
                label={t('subscriptions.renameOne', { name })}
                size="small"
                onPress={() => setDraft({ name, id })}
              >
                <Pencil />
              </IconButton>
            </RowButtons>
          )}
        </td>
      </tr>
    );
  }

  const add = (
    <Button variant="primary" onPress={() => setDraft({ name: '' })}>
      <Plus />
      {t('subscriptions.add')}
    </Button>
  );
  return (
    <TitledPage title={t('sections.subscriptions')} intro={t('subscriptions.intro')} actions={add}>
      {removal.problem && <Notice tone="error">{removal.problem}</Notice>}
      <Loaded value={subscriptions}>
        {(rows) => (
          <TableCard>
            <Table label={t('sections.subscriptions')}>
              <thead>
                <tr>
                  <th scope="col">{t('subscriptions.name')}</th>
                  {(['customers', 'reports'] as const).map((column) => (
                    <th key={column} scope="col" data-numeric>
                      {t(`subscriptions.${column}`)}
                    </th>
                  ))}
                  <th scope="col">
                    <VisuallyHidden>{t('rowActions')}</VisuallyHidden>
                  </th>
                </tr>
              </thead>
              <tbody>{rows.map(rowOf)}</tbody>
            </Table>
          </TableCard>
        )}
      </Loaded>
      {draft && (
        <FormDialog
          title={t(draft.id ? 'subscriptions.rename' : 'subscriptions.add')}
          submitLabel={t('save')}
          onSubmit={() => onSave(draft.name, draft.id).then(() => setDraft(null))}
          onClose={() => setDraft(null)}
        >
          <TextField
            label={t('subscriptions.name')}
            description={draft.id && t('subscriptions.renameHint')}
            autoFocus
            maxLength={LONGEST_ACCOUNT_NAME}
            value={draft.name}
            onChange={(name) => setDraft({ ...draft, name })}
          />
        </FormDialog>
      )}
    </TitledPage>
  );
}
