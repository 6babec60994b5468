import {
  findCveIds,
  parseTlp,
  strictestTlp,
  TLP_LABELS,
  type IocType,
  type Tlp,
} from '@farwatch/domain';
import { parseLevel } from '../../csv/cellValues';
import { UnreadableFile } from '../../reader';
import { LatestDate } from './listDate';
import type { ListRow } from './listRow';

const MAX_DISTINCT = 200;
const TLP_MARK = /\bTLP[\s:_-]*(?:CLEAR|WHITE|GREEN|AMBER(?:[\s+_-]+STRICT)?|RED)\b/gi;
const DATE_REMARK =
  /\b(?:date|published|updated|generated|modified)(?: on| at)?\s*[:=]\s*([^#|]+)/i;

function keep(set: Set<string>, text?: string): void {
  if (text && set.size < MAX_DISTINCT) set.add(text.replace(/\s+/g, ' ').normalize());
}

/** What a list says as a whole, gathered in bounded memory. */
export class ListFacts {
  readonly types = new Set<IocType>();
  readonly comments = new Set<string>();
  readonly classifications = new Set<string>();
  readonly actors = new Set<string>();
  readonly tags = new Set<string>();
  readonly links = new Set<string>();
  readonly cveIds = new Set<string>();
  readonly statedDate = new LatestDate();
  readonly rowDate = new LatestDate();
  tlp: Tlp | null = null;
  /** The first only, as a list has few ways of saying it. */
  unreadConfidence?: { place: string; text: string };

  add(row: ListRow, place: string): void {
    for (const { type } of row.indicators) this.types.add(type);
    if (row.indicators.length > 0) {
      keep(this.comments, row.comment);
      keep(this.classifications, row.classification?.toLowerCase());
      if (row.confidence && !parseLevel(row.confidence))
        this.unreadConfidence ??= { place, text: row.confidence };
      if (row.date) this.rowDate.add(row.date, place);
    }
    keep(this.actors, row.actor);
    keep(this.links, row.link);
    for (const tag of row.tags ?? []) keep(this.tags, tag);
    for (const id of [row.cveId, ...(row.comment ? findCveIds(row.comment) : [])])
      keep(this.cveIds, id);

    // Stored without its marking, a restricted list would be shown to everyone.
    if (row.tlp && row.indicators.length > 0 && !parseTlp(row.tlp)) {
      const reason = `"${row.tlp.slice(0, 60)}" is not a TLP label: write ${TLP_LABELS.join(', ')} or nothing`;
      throw new UnreadableFile(place, reason);
    }
    const notes = [row.remark, row.comment, row.classification].join('\n');
    const marks = [row.tlp, ...(notes.match(TLP_MARK) ?? [])];
    for (const mark of marks) if (mark) this.tlp = strictestTlp([this.tlp, parseTlp(mark)]);
    const stated = row.remark && DATE_REMARK.exec(row.remark)?.[1];
    if (stated)
      this.statedDate.add(stated.replace(TLP_MARK, '').replace(/[()]|[\s,;]+$/g, ''), place);
  }
}
