// Outlines are SVG path data, so that many can be joined and painted in one call.

export type Point = readonly [x: number, y: number];

export function polyline(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function polygon(points: readonly Point[]): string {
  return `${polyline(points)}Z`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  const [rx, ry] = [across.toFixed(1), down.toFixed(1)];
  const [left, right] = [x - Number(rx), x + Number(rx)].map((edge) => `${edge.toFixed(1)} ${y.toFixed(1)}`);
  return `M${left}A${rx} ${ry} 0 0 1 ${right}A${rx} ${ry} 0 0 1 ${left}Z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function times(count: number, outline: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => outline(index)).join('');
}

/** The point at `radius` from a centre, a share of a full turn clockwise from the top. */
export function around(x: number, y: number, radius: number, turn: number): Point {
  return [x + radius * Math.sin(turn * 2 * Math.PI), y - radius * Math.cos(turn * 2 * Math.PI)];
}

export function star(x: number, y: number, outer: number, inner = outer / 4, tips = 4): string {
  return polygon(Array.from({ length: tips * 2 }, (_, at) => around(x, y, at % 2 ? inner : outer, at / tips / 2)));
}

export function rays(x: number, y: number, inner: number, outer: number, count: number): string {
  return times(count, (at) => polyline([around(x, y, inner, at / count), around(x, y, outer, at / count)]));
}
