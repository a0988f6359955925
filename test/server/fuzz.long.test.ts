import { test } from "vitest";
import { fuzz } from "./fuzz.ts";

test("thousands of damaged frames, datagrams and requests harm no other room", () =>
  fuzz({ seed: 2, sockets: 4000, peers: 120, requests: 6000 }));
