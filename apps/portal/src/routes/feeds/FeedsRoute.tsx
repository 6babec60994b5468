import { FeedsPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useSession } from '../../session/useSession';
import { ApiTokens } from '../tokens/ApiTokens';

export function FeedsRoute(): ReactElement {
  const { mispUrl } = useSession().config;
  return <FeedsPage origin={location.origin} mispUrl={mispUrl} tokens={<ApiTokens />} />;
}
