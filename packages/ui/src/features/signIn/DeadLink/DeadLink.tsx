import { paths } from '@farwatch/domain';
import { Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { ButtonLink } from '../../../primitives';
import { CentredMessage } from '../../shell/layouts/CentredMessage';

export interface DeadLinkProps {
  kind: 'invitation' | 'reset' | 'setup';
}

/** Says that a one-time link no longer works, and how to get another. */
export function DeadLink({ kind }: DeadLinkProps): ReactElement {
  const t = useStrings(signInStrings);
  const isReset = kind === 'reset';
  return (
    <CentredMessage
      level={1}
      icon={<Unlink />}
      title={t('deadLink.title')}
      description={t(`deadLink.${kind}`)}
      action={
        <ButtonLink variant="primary" href={isReset ? paths.resetPassword : paths.login}>
          {t(isReset ? 'deadLink.askAgain' : 'submit')}
        </ButtonLink>
      }
    />
  );
}
