// One line for each shape, under the name that its attacks give as their `shape`.
export { DASH_RULES as dash } from "./dash.ts";
export { LOB_RULES as lob } from "./lob.ts";
export { PROJECTILE_RULES as projectile } from "./projectile.ts";
export { RAY_RULES as ray } from "./ray.ts";
export { SWING_RULES as swing } from "./swing.ts";
export { RICOCHET_RULES as ricochet } from "./ricochet.ts";
