import { test } from "vitest";
import { churn, CHURN_MAPS } from "./churn.ts";
import { useStage } from "./stage.ts";

useStage(CHURN_MAPS);

test("through 20,000 ticks of churn, each client's state is what the server lets it see", () =>
  churn(20_000, 1));
