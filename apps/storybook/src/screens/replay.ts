import { replayHandlers, type Fault, type Recording } from '@farwatch/api-client/testing';
import type { Role } from '@farwatch/domain';
import { setupWorker } from 'msw/browser';
import { recordingPath, type RecordedVisit } from './screens';

export const NETWORKS = {
  healthy: undefined,
  // Any longer, and the visual test would hold the reply back as it does a poll.
  slow: { kind: 'slow', milliseconds: 1000 },
  stalled: { kind: 'stalled' },
  failing: { kind: 'failing', status: 500 },
  unreachable: { kind: 'unreachable' },
} satisfies Record<string, Fault | undefined>;

export interface Replay {
  readonly role: Role;
  readonly theme: string;
  readonly locale: string;
  readonly network: keyof typeof NETWORKS;
  readonly onUnrecorded: (key: string) => void;
}

const SETTINGS = 'Settings {}';
const USER = 'GET /user/detail/';

const worker = setupWorker();
let started: Promise<unknown> | undefined;

/** The portal takes its theme and language from the backend, so the toolbar's go in the replies. */
function withPreferences(replies: Recording, { theme, locale }: Replay): Recording {
  const settings = { value: theme === 'system' ? null : theme, navBarExpanded: true };
  return {
    ...replies,
    [SETTINGS]: { status: 200, body: { data: { settings } } },
    [USER]: { status: 200, body: { ...Object(replies[USER]?.body), language: locale } },
  };
}

/** Answers the portal's calls from a role's recording. Faults spare the calls that start it up. */
export async function startReplay(replay: Replay): Promise<RecordedVisit['addresses']> {
  // Both addresses are relative, so that the build works under any path.
  const file = await fetch(recordingPath(replay.role));
  if (!file.ok) throw new Error('There is no recording. Run `npm run record` in apps/storybook.');
  const { addresses, replies, startUpCalls } = (await file.json()) as RecordedVisit;
  await (started ??= worker.start({
    serviceWorker: { url: './mockServiceWorker.js' },
    onUnhandledRequest: 'bypass',
    quiet: true,
  }));

  worker.resetHandlers(
    ...replayHandlers(withPreferences(replies, replay), {
      faultOf: (key) => (startUpCalls.includes(key) ? undefined : NETWORKS[replay.network]),
      onUnrecorded: replay.onUnrecorded,
    }),
  );
  return addresses;
}
