import {
  rangeOfAffected,
  readableName,
  type AffectedProduct,
  type VersionStatus,
} from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { configurationsStrings, useStrings } from '../../../i18n';
import { Badge, Text } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';
import { sourceName } from '../sourceName';
import { Caption, CardBody, CardTitle, Entries, Entry } from './AffectedConfigurations.styles';

const TONES = { affected: 'danger', unaffected: 'success', unknown: 'none' } as const;

const given = (name?: string): string | undefined =>
  /^(?:n\/a)?$/i.test(name ?? '') ? undefined : name;

export function namesOfDeclared(entry: AffectedProduct): { vendor?: string; product?: string } {
  return { vendor: given(entry.vendor), product: given(entry.product) ?? entry.packageName };
}

/** Some publishers give names as CPE spells them. */
const forReading = (name: string, vendor?: string): string =>
  /^[a-z\d_]+$/.test(name) ? readableName(name, vendor) : name;

function Status({ status }: { status: VersionStatus }): ReactElement {
  const t = useStrings(configurationsStrings);
  return <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>;
}

export function DeclaredTitle({ entry }: { entry: AffectedProduct }): ReactElement {
  const t = useStrings(configurationsStrings);
  const { vendor, product } = namesOfDeclared(entry);
  return (
    <CardTitle>
      <bdi>{product ? forReading(product, vendor) : t('unnamed')}</bdi>{' '}
      <bdi>{vendor && forReading(vendor)}</bdi>
    </CardTitle>
  );
}

export function DeclaredBody(props: { entry: AffectedProduct; note: ReactNode }): ReactElement {
  const t = useStrings(configurationsStrings);
  const { source, role, platforms, versions = [], defaultStatus } = props.entry;
  const { shown, toggle } = useFolded(versions, 8);
  return (
    <CardBody>
      {props.note}
      <Entries>
        {shown.map((version, index) => {
          const { kind, ...bounds } = rangeOfAffected(version);
          return (
            <Entry key={index}>
              <span>{t(`range.${kind}`, bounds)}</span>
              <span>
                <Status status={version.status} />
                {version.changes?.map(({ at, status }, place) => (
                  <Text key={place} as="div" tone="muted">
                    {t(`changes.${status}`, { at })}
                  </Text>
                ))}
              </span>
            </Entry>
          );
        })}
        {defaultStatus && (
          <Entry>
            <span>{t(versions.length > 0 ? 'otherVersions' : 'range.all')}</span>
            <span>
              <Status status={defaultStatus} />
            </span>
          </Entry>
        )}
      </Entries>
      {toggle}
      <Caption>
        {platforms?.length ? (
          <span>{t('platforms', { platforms: platforms.join(', ') })}</span>
        ) : null}
        <span>{t('statedBy', { source: sourceName(source), role: role.toUpperCase() })}</span>
      </Caption>
    </CardBody>
  );
}
