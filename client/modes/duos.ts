import { t } from "../../src/language/translate.ts";
import type { ModeLook } from "./look.ts";

export const duos: ModeLook = {
  banner({ self, match }) {
    const own = self?.player.member;
    const partner = match.roster.find(({ team, seat }) => team === own?.team && seat !== own.seat);
    return own?.alive && partner?.alive === false ? { line: t("banner.partnerDown") } : undefined;
  },
};
