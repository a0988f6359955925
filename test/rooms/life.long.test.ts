import { test } from "vitest";
import { expectLivesToGoOn } from "./life.ts";

test("in 3,000 random lives, a room never sits where nobody present can move it on", () =>
  expectLivesToGoOn(3000));
