import { AI_FEEDBACK_PAGE_SIZE, useAiFeedback } from '@farwatch/api-client';
import { AiFeedbackPage } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { AdministrationFrame } from '../administration/AdministrationFrame';

function OpenFeedback(): ReactElement {
  const [page, onPageChange] = useState(1);
  const paging = { page, onPageChange, size: AI_FEEDBACK_PAGE_SIZE };
  return <AiFeedbackPage feedback={useLoadable(useAiFeedback(page))} paging={paging} />;
}

export function AiFeedbackRoute(): ReactElement {
  return (
    <AdministrationFrame section="aiFeedback">
      <OpenFeedback />
    </AdministrationFrame>
  );
}
