import { cvePath, listPath, type Filter, type ReportDetail } from '@farwatch/domain';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { reportStrings, useStrings } from '../../../i18n';
import { DateText } from '../../../patterns';
import { Chip, ChipRow, DescriptionList, Panel } from '../../../primitives';
import { useTerm } from '../../lists/useTerm';
import { useFolded } from '../../lists/useFolded';
import { ScreenOnly } from '../media';

export interface ReportDetailsProps {
  report: Pick<
    ReportDetail,
    | 'isOrganisationReport'
    | 'tags'
    | 'techniques'
    | 'cveIds'
    | 'subscriptions'
    | 'favouriteUsers'
    | 'uploadedDate'
    | 'original'
  >;
  /** Without it, a CVE filters the list as other tags do. @default false */
  linksCves?: boolean;
  /** Runs in place of following an actor's tag, so that the actor can be looked up first. */
  onActorTag?: (actor: Filter) => void;
}

interface TagsProps {
  tags: readonly Filter[];
  hrefOf: (tag: Filter) => string;
  onChoose?: (tag: Filter) => void;
}

const Facts = styled(DescriptionList)`
  grid-template-columns: minmax(0, 1fr);

  dt {
    margin-block-end: var(--fw-space-4);
    font: var(--fw-font-meta);
  }

  > div {
    break-inside: avoid;
  }
`;
const Slot = styled.span`
  display: contents;

  @media screen {
    &[data-folded='true'] {
      display: none;
    }
  }
`;

function Tags({ tags, hrefOf, onChoose }: TagsProps): ReactElement {
  const term = useTerm();
  const { shown, toggle } = useFolded(tags, 8);
  const choose = (event: MouseEvent, tag: Filter): void => {
    if (!onChoose || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    onChoose(tag);
  };
  return (
    <ChipRow>
      {tags.map((tag, index) => (
        <Slot
          key={tag.value}
          title={tag.label}
          data-folded={index >= shown.length}
          onClickCapture={(event) => choose(event, tag)}
        >
          <Chip href={hrefOf(tag)}>{tag.label ?? term(tag.value)}</Chip>
        </Slot>
      ))}
      {toggle && <ScreenOnly>{toggle}</ScreenOnly>}
    </ChipRow>
  );
}

export function ReportDetails({ report, linksCves, onActorTag }: ReportDetailsProps): ReactElement {
  const t = useStrings(reportStrings);
  const kind = report.isOrganisationReport ? 'myReports' : 'reports';
  const hrefOf = (tag: Filter): string =>
    tag.key === 'cve' && linksCves ? cvePath(tag.value) : listPath(kind, { filters: [tag] });
  const every = [
    ...report.tags,
    ...report.techniques,
    ...report.cveIds.map((value) => ({ key: 'cve', value })),
    ...report.subscriptions.map((value) => ({ key: 'subscription', value })),
  ];
  const tagsOf = (key: string): ReactNode => {
    const tags = every.filter((tag) => tag.key === key);
    const onChoose = key === 'actor' ? onActorTag : undefined;
    return tags.length > 0 && <Tags {...{ tags, hrefOf, onChoose }} />;
  };
  const keys = [
    'actor',
    'cve',
    'technique',
    'category',
    'sector',
    'region',
    'tag',
    'subscription',
  ] as const;
  const names = report.favouriteUsers.map(({ name }) => name);
  return (
    <Panel title={t('details.title')}>
      <Facts
        layout="stacked"
        items={[
          ...keys.map((key) => ({ term: t(`details.${key}`), value: tagsOf(key) })),
          {
            term: t('details.added'),
            value: report.uploadedDate && <DateText value={report.uploadedDate} />,
          },
          { term: t('details.file'), value: report.original?.name },
          {
            term: t('details.favouritedBy'),
            value: names.length > 0 && t('details.names', { names }),
          },
        ]}
      />
    </Panel>
  );
}
