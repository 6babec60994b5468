import { geoEqualEarth, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import atlas from 'world-atlas/countries-110m.json' with { type: 'json' };

export interface Outline {
  /** ISO 3166-1 numeric. A territory that has none has its name. */
  readonly code: string;
  readonly path: string;
}

type Topology = Parameters<typeof feature>[0];
type Countries = Extract<Topology['objects'][string], { type: 'GeometryCollection' }>;

export const MAP_SIZE = { width: 520, height: 228 } as const;
const ANTARCTICA = '010';

/** The countries as SVG paths, in an equal-area projection that fills the map. */
export function drawOutlines(): Outline[] {
  const topology = atlas as unknown as Topology;
  const world = feature(topology, topology.objects.countries as Countries);
  const features = world.features.filter(({ id }) => id !== ANTARCTICA);
  const projection = geoEqualEarth()
    .rotate([-10, 0])
    .fitSize([MAP_SIZE.width, MAP_SIZE.height], { ...world, features });
  const draw = geoPath(projection).digits(1);
  return features.map((country) => ({
    code: String(country.id ?? (country.properties as { name: string }).name),
    path: draw(country) ?? '',
  }));
}
