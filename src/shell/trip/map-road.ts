/** In hundredths of the map's width and height, so that the road fits a box of any shape. */
export interface Point {
  x: number;
  y: number;
}

type Curve = [number, number, number, number];

const STEPS_PER_CURVE = 40;
/** Cubic Bézier curves, from the house to the beach. The straights cross the river halfway along. */
const CURVES: { x: Curve; y: Curve }[] = [
  { x: [24, 41, 59, 76], y: [41, 47, 35, 41] },
  { x: [76, 93, 93, 76], y: [41, 47, 68, 65] },
  { x: [76, 59, 41, 24], y: [65, 62, 70, 66] },
  { x: [24, 7, 7, 28], y: [66, 62, 90, 91] },
  { x: [28, 43, 57, 72], y: [91, 92, 86, 90] },
];

function along([start, first, second, end]: Curve, share: number): number {
  const rest = 1 - share;
  return (
    rest ** 3 * start + 3 * rest ** 2 * share * first + 3 * rest * share ** 2 * second + share ** 3 * end
  );
}

const pointsByCurve: Point[][] = CURVES.map(({ x, y }) =>
  Array.from({ length: STEPS_PER_CURVE + 1 }, (_, step) => ({
    x: along(x, step / STEPS_PER_CURVE),
    y: along(y, step / STEPS_PER_CURVE),
  })),
);

export const road: Point[] = pointsByCurve.flatMap((points, index) => points.slice(index === 0 ? 0 : 1));

export const bridges: Point[][] = pointsByCurve.map((points) =>
  points.filter(({ x }) => Math.abs(x - 50) < 6),
);

/** The road behind the car, where the car is, and which way it faces. */
export function travelled(progress: number): { trail: Point[]; car: Point; facing: number } {
  const reached = progress * (road.length - 1);
  const passed = Math.min(Math.floor(reached), road.length - 2);
  const [from, to] = road.slice(passed) as [Point, Point];
  const share = reached - passed;
  const car = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return { trail: [...road.slice(0, passed + 1), car], car, facing: to.x < from.x ? -1 : 1 };
}
