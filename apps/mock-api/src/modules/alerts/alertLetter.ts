import { defang, paths } from '@farwatch/domain';
import { defineLetter, type Writing } from '../mail/letter';
import { presentAlerts, withCveSummaries, type Presented } from './present';
import { readAlertSettings, unsubscribeToken } from './settings';

const MOST_IN_A_MAIL = 50;
const MOST_READ = 5000;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function headlineOf({ t }: Writing, { kind, title, tlp, count }: Presented): string {
  if (title === null) return t(`alerts:more.${kind}`, { count });
  if (tlp === 'RED') return t('alerts:red');
  return t(`alerts:item.${kind}`, { title: oneLine(title), tlp: tlp ?? '' });
}

function reasonsOf({ t }: Writing, alert: Presented): string[] {
  const names = alert.searches.map((name) => t('alerts:quoted', { name: oneLine(name) }));
  // Defanged, so that no mail program makes a link of one.
  const values = alert.watched.map((value) => oneLine(defang(value)));
  return [
    alert.isExposure && t(alert.isUnconfirmed ? 'alerts:unconfirmed' : 'alerts:exposure'),
    values.length > 0 && t('alerts:watched', { count: values.length, values: values.join(', ') }),
    names.length > 0 && t('alerts:searches', { count: names.length, names: names.join(', ') }),
  ].filter((line) => line !== false);
}

/** What a TLP:RED report matched would tell of its content, so it gets a link alone. */
function paragraphOf(writing: Writing, alert: Presented): string {
  const details = alert.tlp === 'RED' ? [] : [alert.summary ?? [], ...reasonsOf(writing, alert)];
  return [headlineOf(writing, alert), ...details.flat(), writing.link(alert.path)].join('\n');
}

const urgencyOf = ({ kind, title, isExposure, watched }: Presented): number =>
  (title === null ? -4 : 0) + (isExposure || watched.length > 0 ? 2 : 0) + Number(kind === 'kev');

const countOf = (alerts: readonly Presented[]): number =>
  alerts.reduce((sum, { count }) => sum + count, 0);

export const ALERT_LETTER = defineLetter<{ mailing: string; isDigest: boolean }>(
  'alerts',
  async (writing, { mailing, isDigest }) => {
    const { db, recipient: viewer, t, link } = writing;
    if (!viewer || (await readAlertSettings(db, viewer.userId)).delivery === 'NONE') return null;
    const rows = await db
      .selectFrom('alerts')
      .selectAll()
      .where('mailing', '=', mailing)
      .where('user_id', '=', viewer.userId)
      .orderBy('id', 'desc')
      .limit(MOST_READ)
      .execute();
    const alerts = await presentAlerts({ db, viewer }, rows);
    alerts.sort((a, b) => urgencyOf(b) - urgencyOf(a));
    const shown = await withCveSummaries({ db, viewer }, alerts.slice(0, MOST_IN_A_MAIL));
    const [first] = shown;
    if (!first) return null;

    const [count, left] = [countOf(alerts), countOf(alerts.slice(MOST_IN_A_MAIL))];
    const subject = isDigest
      ? t('alerts:subject.digest', { count })
      : t('alerts:subject.alerts', { count, headline: headlineOf(writing, first) });
    const token = await unsubscribeToken(db, viewer.publicId);
    const links = {
      settings: link(paths.alertSettings),
      unsubscribe: link(`${paths.unsubscribe}/${token}`),
    };
    return {
      subject,
      paragraphs: [
        ...shown.map((alert) => paragraphOf(writing, alert)),
        ...(left > 0 ? [t('alerts:left', { count: left })] : []),
        t('alerts:footer', links),
      ],
      unsubscribeUrl: link(`/api/alerts/unsubscribe/${token}`),
    };
  },
);
