import { paths } from '@farwatch/domain';
import { Eye } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { iocsStrings, iocWatchStrings, listsStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { ButtonLink } from '../../../primitives';
import { Sheet } from '../../lists/rowLayout';
import { EXAMPLES } from '../../search/ExampleSearches/examples';
import { ExampleSearches } from '../../search/ExampleSearches/ExampleSearches';
import { AREA_ICONS } from '../../shell/areaIcons';
import { IocFrame } from '../IocFrame';
import { PasteBox, type PasteBoxProps } from '../PasteBox/PasteBox';

export interface IocSearchPageProps extends PasteBoxProps {
  /** How many results there are, once that is known. */
  count?: number;
  onExample: (term: string) => void;
  /** The results. Absent before the first search. */
  children?: ReactNode;
}

export function IocSearchPage({
  count,
  onExample,
  children,
  ...box
}: IocSearchPageProps): ReactElement {
  const t = useStrings(iocsStrings);
  const watchText = useStrings(iocWatchStrings);
  const lists = useStrings(listsStrings);
  return (
    <IocFrame
      title={t('title')}
      status={count !== undefined && lists('count', { count })}
      link={
        <ButtonLink href={paths.watchedIocs}>
          <Eye />
          {watchText('title')}
        </ButtonLink>
      }
    >
      <PasteBox {...box} />
      {children || (
        <Sheet>
          <EmptyState
            icon={AREA_ICONS.iocs}
            title={t('start')}
            description={t('startHint')}
            action={<ExampleSearches examples={EXAMPLES.iocs} onChoose={onExample} />}
          />
        </Sheet>
      )}
    </IocFrame>
  );
}
