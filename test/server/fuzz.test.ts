import { test } from "vitest";
import { fuzz } from "./fuzz.ts";

test("damaged frames, datagrams and requests harm no other room", () =>
  fuzz({ seed: 1, sockets: 150, peers: 8, requests: 300 }));
