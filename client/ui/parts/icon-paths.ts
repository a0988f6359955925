/** Strokes on a 24 × 24 grid. */
export const ICON_PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  people: "M9 5a3 3 0 1 0 .1 0M3 20c0-7 12-7 12 0M16 5c4 0 4 6 0 6M18 15c2 1 3 2 3 5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 11a1 1 0 1 0 .1 0",
  check: "M5 13l5 5 9-11",
  bolt: "M14 2L5 14h6l-1 8 9-12h-6z",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  skull: "M8 21v-4C1 14 3 3 12 3s11 11 4 14v4zM9 11v1M15 11v1",
  flag: "M5 22V3h14l-3 5 3 5H5",
  target: "M12 5a7 7 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6",
  pencil: "M16 3l5 5L8 21H3v-5zM13 6l5 5",
  warning: "M12 3L2 20h20zM12 10v3M12 17h.1",
};
