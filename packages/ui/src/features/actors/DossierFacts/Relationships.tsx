import { factAnchor, actorPath, type ActorProfile } from '@farwatch/domain';
import { Fragment, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited } from '../../../patterns';
import { DescriptionList, Link, Panel } from '../../../primitives';
import { EditedMark } from '../EditedMark';

const SEPARATOR = ', ';

/** Tall enough to hit when the names wrap. */
const Related = styled(Link)`
  display: inline-block;
  line-height: 24px;
`;

export function Relationships(props: {
  actor: ActorProfile;
  isInMyReports: boolean;
}): ReactElement | null {
  const t = useStrings(dossierStrings);
  const { relationships } = props.actor;
  if (relationships.length === 0) return null;
  const items = [...new Set(relationships.map(({ relationship }) => relationship))].map((term) => ({
    term,
    value: relationships
      .filter(({ relationship }) => relationship === term)
      .map(({ tag, name }, index) => (
        <Fragment key={tag}>
          {index > 0 && SEPARATOR}
          <Related href={actorPath(tag, props.isInMyReports)}>{name}</Related>
        </Fragment>
      )),
  }));
  return (
    <Panel
      title={t('fields.relationships')}
      actions={<EditedMark actor={props.actor} field="relationships" />}
    >
      <Cited anchor={factAnchor('relationships')}>
        <DescriptionList layout="stacked" items={items} />
      </Cited>
    </Panel>
  );
}
