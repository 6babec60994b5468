import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { searchStrings, useStrings } from '../../../i18n';
import { IconButton, Popover } from '../../../primitives';
import { SearchHelp, type SearchHelpProps } from '../SearchHelp/SearchHelp';

export function HelpButton({ onExample, ...help }: SearchHelpProps): ReactElement {
  const label = useStrings(searchStrings)('help.label');
  const trigger = (
    <IconButton label={label}>
      <CircleHelp />
    </IconButton>
  );
  return (
    <Popover label={label} placement="bottom end" trigger={trigger}>
      {({ close }) => (
        <SearchHelp
          {...help}
          onExample={(example) => {
            close();
            onExample(example);
          }}
        />
      )}
    </Popover>
  );
}
