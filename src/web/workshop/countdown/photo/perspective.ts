import type { Point } from '../../../boards/countdown/scene.ts';

/** The table's corners in a photograph, clockwise from its far left. As in any image, y runs down. */
export type Corners = readonly [Point, Point, Point, Point];

/** False if the corners cross over or fold inwards, as those of a rectangle never do from any viewpoint. */
export function isConvex(corners: Corners): boolean {
  return corners.every((a, index) => {
    const [b = a, c = a] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  });
}

/** The projection that takes a place on the table, as shares of its width and depth from the far left, to the photograph. */
export function projectionOnto([a, b, c, d]: Corners): (across: number, down: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const perAcross = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / determinant;
  const perDown = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / determinant;
  return (across, down) => {
    const [forA, forB, forD] = [1 - across - down, across * (1 + perAcross), down * (1 + perDown)];
    const weight = forA + forB + forD;
    return {
      x: (forA * a.x + forB * b.x + forD * d.x) / weight,
      y: (forA * a.y + forB * b.y + forD * d.y) / weight,
    };
  };
}
