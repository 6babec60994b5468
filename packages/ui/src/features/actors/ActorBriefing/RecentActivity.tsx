import { timelineOf, type ActorRecord } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { dossierStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Table } from '../../../primitives';
import { seriesOf, tellingSpan } from '../ActivityTimeline/chartOf';
import { MonthBars } from '../ActivityTimeline/MonthBars';

const MOST_REPORTS = 5;

export function RecentActivity({ record }: { record: ActorRecord }): ReactElement {
  const t = useStrings(dossierStrings);
  const series = seriesOf(record);
  const latest = [...record.myReports.rows, ...record.reports.rows]
    .sort((a, b) => b.createdDate.localeCompare(a.createdDate))
    .slice(0, MOST_REPORTS);
  return (
    <section data-may-break>
      <h2>{t('briefing.recent')}</h2>
      {series.length > 0 ? (
        <MonthBars
          months={timelineOf(record.months, record.today, tellingSpan(record))}
          series={series}
        />
      ) : (
        <p>{t('activity.none')}</p>
      )}
      {latest.length > 0 && (
        <>
          <h3>{t('briefing.latest')}</h3>
          <Table label={t('briefing.latest')}>
            <tbody>
              {latest.map(({ id, createdDate, title, tlp }) => (
                <tr key={id}>
                  <td>
                    <DateText value={createdDate} />
                  </td>
                  <th scope="row">
                    <bdi>{title}</bdi>
                  </th>
                  <td data-numeric>{tlp && <TlpChip tlp={tlp} />}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      )}
    </section>
  );
}
