import type { IocRow } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { IocSheet, OutsideCell, ReportCells, type IocRights } from '../iocCells';
import { SignatureCell } from './SignatureCell';

export interface IocTableProps extends IocRights {
  rows: readonly IocRow[];
}

export function IocTable({ rows, ...rights }: IocTableProps): ReactElement {
  return (
    <IocSheet {...rights} hasLevels={rows.some((row) => row.isSubscribed)}>
      {(toEvent) => (
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.id} ${row.original}`}>
              <SignatureCell row={row} renderValue={toEvent(row)} />
              {row.isSubscribed ? (
                <ReportCells row={row} canViewActors={rights.canViewActors} />
              ) : (
                <OutsideCell contactHref={rights.contactHref} />
              )}
            </tr>
          ))}
        </tbody>
      )}
    </IocSheet>
  );
}
