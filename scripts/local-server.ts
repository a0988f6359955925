import type { GivenSettings } from "../src/server/settings.ts";

/** The settings of a server for a script or a test: it is quiet, keeps nothing, and only this machine reaches it. */
export const LOCAL_SERVER: GivenSettings = {
  port: 0,
  host: "127.0.0.1",
  udpPort: "off",
  dataDir: "off",
  logLevel: "silent",
};
