import { cpeMatchesOf, paths } from '@farwatch/domain';
import type { ConfigurationNode, CpeMatch, Loadable, ProductVerdict } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { exposureStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Link, Panel, Skeleton, Text } from '../../../primitives';
import { ProductVerdicts } from './ProductVerdicts';

export interface CveVerdictsProps {
  verdicts: Loadable<readonly ProductVerdict[]>;
}

/** A CVE's verdict on each of the viewer's products that it names. */
export function CveVerdicts({ verdicts }: CveVerdictsProps): ReactElement {
  const t = useStrings(exposureStrings);
  const manage = <Link href={paths.products}>{t('panel.manage')}</Link>;
  return (
    <Panel title={t('panel.title')} actions={manage}>
      <Loaded value={verdicts} skeleton={<Skeleton lines={1} />}>
        {(all) =>
          all.length > 0 ? (
            <ProductVerdicts verdicts={all} />
          ) : (
            <Text as="p" size="table" tone="muted">
              {t('panel.none')}
            </Text>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** For `AffectedConfigurations`: puts each verdict under the match that decided it. */
export function verdictMarks(
  configurations: readonly ConfigurationNode[],
  verdicts?: Loadable<readonly ProductVerdict[]>,
): (match: CpeMatch) => ReactNode {
  const all = verdicts?.status === 'ready' ? verdicts.data : [];
  const matches = all.length > 0 ? cpeMatchesOf(configurations) : [];
  return function markOf(match) {
    const decided = all.filter(
      ({ matchIndex }) => matchIndex !== null && matches[matchIndex] === match,
    );
    return decided.length > 0 ? <ProductVerdicts verdicts={decided} isRangeShown={false} /> : null;
  };
}
