import { canSaveSearch } from '@farwatch/domain';
import { BookmarkPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { savedSearchesStrings, useStrings } from '../../../i18n';
import { Button } from '../../../primitives';
import { SaveSearchDialog, type SaveSearchButtonProps } from './SaveSearchDialog';

export type { SaveSearchButtonProps };

/** Saves the list's search under a name, for `ResultsLayout`'s `toolbarActions`. */
export function SaveSearchButton(props: SaveSearchButtonProps): ReactElement {
  const t = useStrings(savedSearchesStrings);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        isDisabled={!canSaveSearch(props.state, props.searches)}
        onPress={() => setOpen(true)}
      >
        <BookmarkPlus />
        {t('saveSearch')}
      </Button>
      {isOpen && <SaveSearchDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
