import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { reportStrings, useStrings } from '../../../i18n';
import { Button, Tooltip } from '../../../primitives';

export interface FavouriteStarProps {
  isFavourite: boolean;
  onChange: (isFavourite: boolean) => void;
  /** The report's. Given on a row, where the star stands alone and must be told from the others. */
  title?: string;
}

const Toggle = styled(Button)`
  &[data-variant='quiet'] {
    padding-inline: 3px;
    color: var(--fw-text-muted);
  }

  &[aria-pressed='true'] svg {
    color: var(--fw-warning);
    fill: currentcolor;
  }
`;

export function FavouriteStar({ isFavourite, onChange, title }: FavouriteStarProps): ReactElement {
  const t = useStrings(reportStrings);
  const isOnRow = title !== undefined;
  return (
    <Tooltip text={t(isFavourite ? 'favourite.remove' : 'favourite.add')}>
      <Toggle
        size="small"
        variant={isOnRow ? 'quiet' : 'secondary'}
        aria-label={isOnRow ? t('favourite.of', { title }) : undefined}
        aria-pressed={isFavourite}
        onPress={() => onChange(!isFavourite)}
      >
        <Star />
        {!isOnRow && t('favourite.label')}
      </Toggle>
    </Tooltip>
  );
}
