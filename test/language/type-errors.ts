// The type checker reads this file, and fails if one of these mistakes stops being an error.
import { t } from "../../src/language/translate.ts";

// @ts-expect-error There is no such key.
t("action.leaf");
// @ts-expect-error The values are missing.
t("hud.round");
// @ts-expect-error One value is missing.
t("label.count", { count: 1 });
// @ts-expect-error A plural needs a number.
t("connecting.seatKept", { seconds: "20" });
// @ts-expect-error One of the two keys needs values.
t(Math.random() < 0.5 ? "action.leave" : "hud.round");
