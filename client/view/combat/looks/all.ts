// One line for each shape in src/sim/attacks/all.ts, under the same name.
export { DASH_LOOK as dash } from "./dash.ts";
export { LOB_LOOK as lob } from "./lob.ts";
export { PROJECTILE_LOOK as projectile } from "./projectile.ts";
export { RAY_LOOK as ray } from "./ray.ts";
export { SWING_LOOK as swing } from "./swing.ts";
export { RICOCHET_LOOK as ricochet } from "./ricochet.ts";
