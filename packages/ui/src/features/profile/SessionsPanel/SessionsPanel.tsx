import { readUserAgent, type ActiveSession, type Loadable, type Proof } from '@farwatch/domain';
import { Monitor, Smartphone } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { profileStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Badge, Button, Dialog, Panel, Text } from '../../../primitives';
import { ProofForm } from '../../signIn/ProofForm/ProofForm';
import { useTimeText } from '../../../patterns/DateText/useTimeText';

export interface SessionsPanelProps {
  sessions: Loadable<readonly ActiveSession[]>;
  /** False for a sample account. */
  hasPassword: boolean;
  actions: {
    endSession(id: string, proof: Proof): Promise<void>;
    endOtherSessions(proof: Proof): Promise<void>;
  };
}

const Rows = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--fw-space-12);
    padding-block: var(--fw-space-12);
    padding-inline: var(--fw-space-16);
    overflow-wrap: anywhere;
  }

  li + li {
    border-block-start: 1px solid var(--fw-divider);
  }

  li > svg {
    color: var(--fw-text-muted);
  }

  b {
    font-weight: 500;
  }
`;
const Facts = styled(Text)`
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--fw-space-16);
`;

function SessionRow({ session, onEnd }: { session: ActiveSession; onEnd: () => void }) {
  const t = useStrings(profileStrings);
  const timeText = useTimeText();
  const { browser, system } = readUserAgent(session.userAgent);
  const program = browser ?? t('sessions.unknownBrowser');
  const name = system ? t('sessions.browserOn', { browser: program, system }) : program;
  const started = t('sessions.started', { time: timeText(session.startedAt) });
  return (
    <li>
      {system === 'Android' || system === 'iOS' ? <Smartphone /> : <Monitor />}
      <div>
        <b title={session.userAgent ?? undefined}>{name}</b>
        <Facts size="meta" tone="muted">
          {session.address && <bdi dir="ltr">{session.address}</bdi>}
          <span>{started}</span>
          <span>{t('sessions.lastActive', { time: timeText(session.lastActiveAt) })}</span>
        </Facts>
      </div>
      {session.isCurrent ? (
        <Badge tone="accent">{t('sessions.current')}</Badge>
      ) : (
        <Button size="small" aria-label={t('sessions.endNamed', { name, started })} onPress={onEnd}>
          {t('sessions.end')}
        </Button>
      )}
    </li>
  );
}

export function SessionsPanel({
  sessions,
  hasPassword,
  actions,
}: SessionsPanelProps): ReactElement {
  const t = useStrings(profileStrings);
  // With no id, all the others.
  const [ending, setEnding] = useState<{ id?: string } | null>(null);
  const hasOthers = sessions.status === 'ready' && sessions.data.some((one) => !one.isCurrent);
  const end = (id: string | undefined, proof: Proof): Promise<void> =>
    id ? actions.endSession(id, proof) : actions.endOtherSessions(proof);
  const label = t(ending?.id ? 'sessions.end' : 'sessions.endOthers');
  return (
    <>
      <Panel
        title={t('section.activeSessions')}
        isFlush={sessions.status === 'ready'}
        actions={
          hasOthers && <Button onPress={() => setEnding({})}>{t('sessions.endOthers')}</Button>
        }
      >
        <Loaded value={sessions}>
          {(rows) => (
            <Rows>
              {rows.map((one) => (
                <SessionRow key={one.id} session={one} onEnd={() => setEnding({ id: one.id })} />
              ))}
            </Rows>
          )}
        </Loaded>
      </Panel>
      <Text as="p" size="meta" tone="muted">
        {t('sessions.note')}
      </Text>
      {ending && (
        <Dialog title={label} isOpen onOpenChange={() => setEnding(null)}>
          <ProofForm
            level={3}
            lead={t('sessions.endLead')}
            asksPassword={hasPassword}
            submitLabel={label}
            isDestructive
            onSubmit={(proof) => end(ending.id, proof).then(() => setEnding(null))}
          />
        </Dialog>
      )}
    </>
  );
}
