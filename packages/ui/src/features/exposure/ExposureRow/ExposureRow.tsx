import { actorPath, cvePath } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { exposureStrings, listsStrings, useStrings } from '../../../i18n';
import { CvssBadge, DateText } from '../../../patterns';
import { Badge, Chip, Link } from '../../../primitives';
import { ellipsis } from '../../../theme';
import { NicknamedTitle, Row, RowFacts } from '../../lists/rowLayout';
import { Controls } from '../../../patterns/forms/formLayout';
import { ProductVerdicts } from '../ProductVerdicts/ProductVerdicts';
import { TriageControls, type TriageProps } from './TriageControls';

const Columns = styled(Row)`
  gap: var(--fw-space-12) var(--fw-space-24);

  &[data-changed='true'] {
    box-shadow: inset 3px 0 var(--fw-accent);
  }

  @container (min-width: 820px) {
    grid-template-columns: minmax(0, 1fr) 200px;
  }
`;
const Facts = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;
`;
const Description = styled.p`
  ${ellipsis}
  margin: 0;
  font: var(--fw-font-table);
`;

export function ExposureRow(props: TriageProps): ReactElement {
  const t = useStrings(exposureStrings);
  const lists = useStrings(listsStrings);
  const { exposure } = props;
  const { cveId, change, epssScore, actors } = exposure;
  return (
    <Columns aria-label={cveId} data-changed={change !== null}>
      <Facts>
        <Controls>
          <NicknamedTitle>
            <Link href={cvePath(cveId)}>{cveId}</Link>
            {exposure.nicknames.map((nickname) => ` · ${nickname}`)}
          </NicknamedTitle>
          {change && <Badge tone="accent">{t(`changes.${change}`)}</Badge>}
        </Controls>
        <RowFacts>
          <CvssBadge score={exposure.cvssScore} />
          {exposure.cisaKev && <Badge tone="danger">{lists('kev.true')}</Badge>}
          {exposure.isRansomware && <Badge tone="danger">{t('ransomware')}</Badge>}
          {epssScore !== null && <span>{lists('cve.epss', { score: epssScore })}</span>}
          <span>
            {t('firstSeen')} <DateText value={exposure.firstSeenAt} />
          </span>
          {actors.length > 0 && (
            <Controls>
              {t('usedBy')}
              {actors.slice(0, 3).map(({ tag, name }) => (
                <Chip key={tag} href={actorPath(tag)}>
                  {name}
                </Chip>
              ))}
              {actors.length > 3 && t('moreActors', { count: actors.length - 3 })}
            </Controls>
          )}
        </RowFacts>
        <Description dir="auto">{exposure.description}</Description>
        <ProductVerdicts verdicts={exposure.products} />
      </Facts>
      <TriageControls {...props} />
    </Columns>
  );
}
