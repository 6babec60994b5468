import { IOC_WORD_LIMITS, type SearchProblem } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { searchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { overlaySurface } from '../../../theme';
import { SearchProblemText } from '../SearchProblemText/SearchProblemText';
import { underBox } from './GlobalSearchBar.styles';

interface BarMessageProps {
  id: string;
  /** Without one, the message is the warning about a long list of indicators. */
  problem?: SearchProblem | null;
  term: string;
}

const Overlay = styled.div`
  ${overlaySurface}
  ${underBox}
  border: 0;
  outline: none;
`;

export function BarMessage({ id, problem, term }: BarMessageProps): ReactElement {
  const t = useStrings(searchStrings);
  return (
    // Focusable, so that selecting its text does not count as leaving the bar.
    <Overlay id={id} tabIndex={-1}>
      {problem ? (
        <Notice tone="error">
          <SearchProblemText problem={problem} term={term} />
        </Notice>
      ) : (
        <Notice tone="warning">{t('iocListCut', { limit: IOC_WORD_LIMITS.inScopeAll })}</Notice>
      )}
    </Overlay>
  );
}
