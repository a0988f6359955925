/** By their names in MDN's compatibility data. The build targets them, and `npm run lint` holds the source to them. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 128, safari: 16.4, safari_ios: 16.4 } as const;

export const BUILD_TARGETS: string[] = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => `${name.replace("safari_", "")}${version}`,
);
