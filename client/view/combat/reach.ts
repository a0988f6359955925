import type { Attack } from "../../../src/sim/combat/attacks.ts";
import { moveBody, RAY_RADIUS, sweepToWall } from "../../../src/sim/terrain/collision.ts";
import { type Path, pointOnPath, shotPaths } from "../../../src/sim/combat/shot.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import type { Point } from "../../../src/sim/units.ts";

const FAN_RAYS = 21;

/** Where an attack would go, by the sim's own rules and in its units. */
type Reach =
  | { kind: "line"; path: Path; halfWidth: number }
  | { kind: "fan"; paths: Path[] }
  | { kind: "circle"; centre: Point; radius: number }
  | { kind: "steps"; points: Point[] };

export function reachOf(grid: Grid, attack: Attack, { x, y }: Point, aim: Point): Reach {
  const from = { x, y };
  const paths = shotPaths(grid, { attack, x, y, aimX: aim.x, aimY: aim.y });
  const [path] = paths;
  const fan = (halfAngle: number, radius: number): Reach => ({
    kind: "fan",
    paths: Array.from({ length: FAN_RAYS }, (_, ray) => {
      const angle = Math.atan2(aim.y, aim.x) + halfAngle * ((2 * ray) / (FAN_RAYS - 1) - 1);
      const [dirX, dirY] = [Math.cos(angle), Math.sin(angle)];
      return { x, y, dirX, dirY, length: sweepToWall(grid, from, dirX, dirY, radius, attack.range) };
    }),
  });
  switch (attack.shape) {
    case "projectile":
      if (paths.length > 1) return fan(Math.atan(attack.spread), attack.radius);
      return { kind: "line", path, halfWidth: attack.radius };
    case "ray":
      return { kind: "line", path, halfWidth: RAY_RADIUS };
    case "swing":
      return fan(Math.acos(attack.arcCosine), RAY_RADIUS);
    case "lob":
      return { kind: "circle", centre: pointOnPath(path, path.length), radius: attack.radius };
    case "dash": {
      const points = Array.from({ length: attack.steps }, () => {
        moveBody(from, Math.trunc(path.dirX * attack.speed), Math.trunc(path.dirY * attack.speed), grid, []);
        return { ...from };
      });
      return { kind: "steps", points };
    }
  }
}
