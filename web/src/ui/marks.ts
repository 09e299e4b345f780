/** Plain marks, on the same 512 grid as the icons. */

export const CROSS =
  "M130 80 256 206 382 80 432 130 306 256 432 382 382 432 256 306 130 432 80 382 206 256 80 130Z";
export const TICK = "M40 280 100 220 195 315 415 85 475 145 195 435Z";
