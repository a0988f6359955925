import { test } from "vitest";
import { churn, CHURN_MAPS } from "./churn.ts";
import { useTestbed } from "./testbed.ts";

useTestbed(CHURN_MAPS);

test("through 20,000 ticks of churn, each client's state is what the server lets it see", () =>
  churn(20_000, 1));
