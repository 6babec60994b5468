import { jsonHeadShape } from '../../json/jsonShape';
import { streamJson } from '../../json/streamJson';
import type { Reader, SourceFile } from '../../reader';
import { MispEvent } from './event';

/** Where events stand: in MISP's exports, its REST replies, feeds, and PyMISP's bare form. */
const LAYOUTS = [
  'Event',
  'Event.*',
  'response.Event',
  'response.*.Event',
  'response.Event.*',
  'response.*',
  '*.Event',
  '*',
  '',
];
const HEADER = 'uuid info date timestamp publish_timestamp threat_level_id Orgc Tag Galaxy';
const PARTS = [...HEADER.split(' '), 'Attribute.*', 'Object.*', 'EventReport.*'];

const within = (layout: string, path: string): string => (layout ? `${layout}.${path}` : path);

function layoutOf(file: SourceFile): string | undefined {
  const shape = jsonHeadShape(file);
  return LAYOUTS.find((layout) => {
    const has = (path: string): boolean => shape?.has(within(layout, path)) ?? false;
    if (has('Attribute') || has('Object')) return true;
    return has('info') && (layout.includes('Event') || has('threat_level_id') || has('Orgc'));
  });
}

export const mispEventReader: Reader = {
  format: 'MISP event',
  recognises: (file) => layoutOf(file) !== undefined,
  async *read(file, context) {
    const layout = layoutOf(file) ?? '';
    const depth = layout ? layout.split('.').length : 0;
    const paths = PARTS.map((part) => within(layout, part));
    const isOnePerLine = /^\s*\{.*\}\s*\n\{/.test(file.headText ?? '');
    const begun = new Set<string>();
    let event: MispEvent | undefined;
    let current = '';
    try {
      // Without a context, broken JSON ends the reading, and the event that it is in is not given.
      for await (const { path, value, place } of streamJson(file, paths)) {
        const line = place.slice(0, place.indexOf(','));
        const position = `${path.slice(0, depth).join('.')} ${isOnePerLine ? line : ''}`;
        const field = String(path[depth]);
        const beginsField = !path[depth + 1];
        if (!event || position !== current || (beginsField && begun.has(field))) {
          if (event) yield* event.records();
          event?.close();
          event = new MispEvent(line, context);
          current = position;
          begun.clear();
        }
        begun.add(field);
        event.add(field, value, place);
      }
      if (event) yield* event.records();
    } finally {
      event?.close();
    }
  },
};
