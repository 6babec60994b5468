import { paths } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { ErrorState } from '../../../patterns';
import { Heading, Link, Skeleton } from '../../../primitives';
import { Page } from '../../shell/layouts/Page';

export interface EditorPlaceholderProps {
  /** Without it, the form is loading. */
  failure?: { readonly message: string; readonly retry: () => void };
}

export function EditorPlaceholder({ failure }: EditorPlaceholderProps): ReactElement {
  const t = useStrings(publishingStrings);
  return (
    <Page>
      <Heading level={1}>
        <Link variant="quiet" href={paths.publishing}>
          {t('title')}
        </Link>
      </Heading>
      {failure ? (
        <ErrorState message={failure.message} onRetry={failure.retry} />
      ) : (
        <Skeleton lines={8} height={32} />
      )}
    </Page>
  );
}
