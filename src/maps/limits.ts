/** Tiles along each side of a map. */
export const MAX_SIDE: number = 128;
/** A map's file together with the tilesets and templates that it uses. */
export const MAX_MEGABYTES: number = 8;
/** XML outside the layers' data, which takes the parser a hundred times its size in memory. */
export const MAX_MARKUP_MEGABYTES: number = 2;
/** Levels of JSON brackets or XML tags. */
export const MAX_DEPTH: number = 64;
/** JSON objects and lists, or XML tags outside a layer's data. Each takes far more memory than its text. */
export const MAX_NODES: number = 100_000;
/** Tiled layers, counting groups. A few bytes of compressed layer fill 64 kB. */
export const MAX_LAYERS: number = 256;
export const MAX_TILESETS: number = 256;
/** Characters in a title or an author's name. */
export const MAX_LABEL_LENGTH: number = 60;
/** Entries of `places`. */
export const MAX_MARKS: number = 64;
