import {
  factAnchor,
  attackMatrix,
  domainsOf,
  type ActorTechnique,
  type AttackDomain,
} from '@farwatch/domain';
import { Download } from 'lucide-react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited } from '../../../patterns';
import { ButtonLink, Panel, Text, ToggleButtonGroup, VisuallyHidden } from '../../../primitives';
import { PanelFoot } from '../../lists/panelParts';
import { TextButton } from '../../lists/rowLayout';
import { CountedTitle } from '../CountedTitle';
import { Cell, Columns, Legend, Swatch } from './AttackMatrix.styles';
import { tacticName, techniqueName } from './wording';

export interface AttackMatrixProps {
  techniques: readonly ActorTechnique[];
  /** Where a domain downloads as an ATT&CK Navigator layer. */
  layerUrl: (domain: AttackDomain) => string;
  /** Shown beside the title. */
  children?: ReactNode;
}

const MOST_IN_COLUMN = 5;
const BREAK_POINT = '\u200B';

function Technique({ technique }: { technique: ActorTechnique }): ReactElement {
  const t = useStrings(dossierStrings);
  const { id, name, reportCount, isInDossier } = technique;
  return (
    <li title={techniqueName(t, technique)}>
      <Cell
        href={`https://attack.mitre.org/techniques/${encodeURIComponent(id).replace('.', '/')}/`}
        isExternal
        data-reports-only={isInDossier ? undefined : true}
      >
        <span>{name?.replaceAll('/', `/${BREAK_POINT}`) ?? id}</span>{' '}
        <small>
          {name && id} {reportCount > 0 && <b>{t('matrix.reports', { count: reportCount })}</b>}
        </small>
        {!isInDossier && (
          <VisuallyHidden elementType="span"> {t('matrix.inReportsOnly')}</VisuallyHidden>
        )}
      </Cell>
    </li>
  );
}

/** Techniques under their tactics, in kill-chain order. Nothing, when there are none. */
export function AttackMatrix({
  techniques,
  layerUrl,
  children,
}: AttackMatrixProps): ReactElement | null {
  const t = useStrings(dossierStrings);
  const [chosen, choose] = useState<AttackDomain>();
  const [isWhole, setWhole] = useState(false);
  const domains = domainsOf(techniques);
  const domain = domains.find((one) => one === chosen) ?? domains[0];
  if (!domain) return null;

  const columns = attackMatrix(techniques, domain);
  const actions = (
    <>
      {children}
      {domains.length > 1 && (
        <ToggleButtonGroup
          label={t('matrix.domain')}
          options={domains.map((id) => ({ id, label: t(`matrix.${id}`) }))}
          value={domain}
          onChange={choose}
        />
      )}
      <ButtonLink href={layerUrl(domain)} download>
        <Download />
        {t('matrix.download')}
      </ButtonLink>
    </>
  );
  return (
    <Panel
      title={
        <Cited anchor={factAnchor('techniques')}>
          <CountedTitle title={t('matrix.title')} count={techniques.length} />
        </Cited>
      }
      actions={actions}
      isFlush
    >
      <Columns role="group" aria-label={t('matrix.label')} tabIndex={0}>
        {columns.map(({ tactic, techniques: all }) => (
          <Fragment key={tactic}>
            <h3>
              {tacticName(t, tactic)} <Text tone="muted">{t('count', { count: all.length })}</Text>
            </h3>
            <ul>
              {all.slice(0, isWhole ? undefined : MOST_IN_COLUMN).map((technique) => (
                <Technique key={technique.id} technique={technique} />
              ))}
            </ul>
          </Fragment>
        ))}
      </Columns>
      <Legend as={PanelFoot}>
        {columns.some((column) => column.techniques.length > MOST_IN_COLUMN) && (
          <TextButton aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {t(isWhole ? 'matrix.showFewer' : 'matrix.showAll')}
          </TextButton>
        )}
        <span>
          <Swatch />
          {t('matrix.inDossier')}
        </span>
        <span>
          <Swatch data-reports-only />
          {t('matrix.inReportsOnly')}
        </span>
        <p>{t('sources.mitre')}</p>
      </Legend>
    </Panel>
  );
}
