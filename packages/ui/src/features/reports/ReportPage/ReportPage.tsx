import {
  actorPath,
  mapLoadable,
  type LinkedReport,
  type Loadable,
  type ReportDetail,
  type ReportIndicator,
} from '@farwatch/domain';
import { MessageSquareText } from 'lucide-react';
import { useDeferredValue, useRef, type ReactElement } from 'react';
import { reportStrings, useStrings } from '../../../i18n';
import { Markdown, MarkedPages } from '../../../patterns';
import { ButtonLink } from '../../../primitives';
import { PanelStack } from '../../lists/panelParts';
import { FavouriteStar, type FavouriteStarProps } from '../FavouriteStar/FavouriteStar';
import { LinkedReports } from '../LinkedReports/LinkedReports';
import { ScreenOnly } from '../media';
import { ReaderRatings } from '../ReaderRatings/ReaderRatings';
import { ReportDetails, type ReportDetailsProps } from '../ReportDetails/ReportDetails';
import { ReportIocs } from '../ReportIocs/ReportIocs';
import { ReportRating, type ReportRatingProps } from '../ReportRating/ReportRating';
import { useOutline } from '../TableOfContents/useOutline';
import { ReportHeader } from './ReportHeader';
import { Columns, Contents, ContentsButton, Page, Paper } from './ReportPage.styles';
import { useAnchorInView } from './useAnchorInView';

export interface ReportPageProps
  extends Pick<ReportRatingProps, 'onRate' | 'onFeedback'>, Pick<ReportDetailsProps, 'onActorTag'> {
  report: ReportDetail;
  iocs: Loadable<readonly ReportIndicator[]>;
  linked: Loadable<Record<'related' | 'referenced', readonly LinkedReport[]>>;
  /** Whether the user may open an actor's page, and a CVE's. */
  linksActors: boolean;
  linksCves: boolean;
  /** Where to ask the vendor about it. */
  clarificationHref?: string;
  /** For one of My Reports. */
  favourite?: Omit<FavouriteStarProps, 'title'>;
  /** The id of the section to open at. */
  anchor?: string;
  /** Runs once the user has confirmed. */
  onDelete: () => void;
}

export function ReportPage(props: ReportPageProps): ReactElement {
  const { report, iocs, linked, linksActors, linksCves, favourite, anchor } = props;
  const { actors, isOrganisationReport, readerRatings, iocCount } = report;
  const t = useStrings(reportStrings);
  const text = report.markdown.trim();
  const mentions = (linksActors ? actors : []).flatMap(({ tag, mentions: names }) =>
    names.map((name) => ({ name, href: actorPath(tag, isOrganisationReport) })),
  );
  // The text is painted before the panels under it are built.
  const hasPanels = useDeferredValue(true, false);
  const paper = useRef<HTMLDivElement>(null);
  const referenced = linked.status === 'ready' ? linked.data.referenced : [];
  const entries = [
    ...useOutline(paper, text),
    ...(iocCount > 0 ? [{ id: 'indicators', title: t('iocs.all', { total: iocCount }) }] : []),
    ...(referenced.length > 0 ? [{ id: 'referenced', title: t('linked.referenced') }] : []),
    { id: 'related', title: t('linked.related') },
  ];

  const show = useAnchorInView(anchor, [hasPanels, iocs.status, linked.status].join());

  return (
    <Page>
      <MarkedPages tlp={report.tlp}>
        <Columns>
          <Contents entries={entries} />
          <Paper as="article" ref={paper} data-area="text">
            <ReportHeader report={report} onDelete={props.onDelete}>
              {entries.length > 2 && <ContentsButton entries={entries} onChoose={show} />}
              {favourite && <FavouriteStar {...favourite} />}
              {props.clarificationHref && (
                <ButtonLink size="small" href={props.clarificationHref}>
                  <MessageSquareText />
                  {t('clarify')}
                </ButtonLink>
              )}
            </ReportHeader>
            {text && (
              <Markdown
                {...{ text, mentions, linksCves }}
                title={report.title}
                hostileHosts={report.hostileHosts}
                owner={report}
                hasAnchors
              />
            )}
          </Paper>
          <div data-area="details">
            <ReportDetails report={report} linksCves={linksCves} onActorTag={props.onActorTag} />
          </div>
          {hasPanels && (
            <PanelStack data-area="after">
              {iocCount > 0 && (
                <ReportIocs
                  id="indicators"
                  iocs={iocs}
                  totalCount={iocCount}
                  downloadUrl={report.iocsUrl}
                />
              )}
              <ScreenOnly>
                {referenced.length > 0 && (
                  <LinkedReports
                    id="referenced"
                    kind="referenced"
                    reports={{ status: 'ready', data: referenced }}
                  />
                )}
                <LinkedReports
                  id="related"
                  kind="related"
                  reports={mapLoadable(linked, ({ related }) => related)}
                />
                <ReportRating
                  rating={report.rating}
                  feedback={report.feedback}
                  onRate={props.onRate}
                  onFeedback={props.onFeedback}
                />
                {readerRatings && readerRatings.length > 0 && (
                  <ReaderRatings ratings={readerRatings} />
                )}
              </ScreenOnly>
            </PanelStack>
          )}
        </Columns>
      </MarkedPages>
    </Page>
  );
}
