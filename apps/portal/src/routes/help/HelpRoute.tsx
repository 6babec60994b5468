import { useHelp } from '@farwatch/api-client';
import { HELP_TOPICS, helpPath, matchRoute } from '@farwatch/domain';
import { HelpPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';

export function HelpRoute(): ReactElement {
  const pattern = matchRoute(useLocation().pathname)?.pattern;
  const topic = HELP_TOPICS.find((id) => helpPath(id) === pattern) ?? 'index';
  return <HelpPage topic={topic} content={useLoadable(useHelp(topic))} />;
}
