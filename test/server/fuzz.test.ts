import { test } from "vitest";
import { fuzz } from "./fuzz.ts";

test("damaged frames and requests harm no other room", () => fuzz({ seed: 1, sockets: 150, requests: 300 }));
