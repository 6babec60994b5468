import { paths } from '@farwatch/domain';
import { Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { signInStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { ButtonLink } from '../../../primitives';

export interface DeadLinkProps {
  kind: 'invitation' | 'reset' | 'setup';
}

const Message = styled(EmptyState)`
  padding: 0;
`;

/** Says that a one-time link no longer works, and how to get another. */
export function DeadLink({ kind }: DeadLinkProps): ReactElement {
  const t = useStrings(signInStrings);
  const isReset = kind === 'reset';
  return (
    <Message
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
