import { floating } from "../view/actors/item-look.ts";
import { crystal } from "../view/rendering/shapes.ts";
import type { ModeLook } from "./look.ts";

const VIOLET = 0xe04dff;

export const gems: ModeLook = {
  items: { gem: floating(VIOLET, [crystal(VIOLET, [0, 0, 0], [0.27, 0.27, 0.27], [-0.55, 0, 0])]) },
  loot: {
    background: "linear-gradient(#f7b8ff 40%, #e04dff 40%)",
    clipPath: "polygon(22% 8%, 78% 8%, 100% 40%, 50% 100%, 0 40%)",
  },
};
