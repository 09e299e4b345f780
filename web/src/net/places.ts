/** This browser's places in rooms, the latest first. A place belongs to its token. */

import { recall, remember } from "../ui/stored";

export interface Place {
  code: string;
  token: string;
  name: string;
}

const KEY = "places.1";
const MOST_KEPT = 20;

export const places = () => recall<Place[]>(KEY, []);

const save = (kept: Place[]) => remember(KEY, kept);

export const placeIn = (code: string) => places().find((place) => place.code === code);

export function keepPlace(place: Place) {
  save([place, ...places().filter(({ code }) => code !== place.code)].slice(0, MOST_KEPT));
}

export function forgetPlace(token: string) {
  save(places().filter((place) => place.token !== token));
}

/** A name can change, and a phone that came by a seat's link does not know it at first. */
export function renamePlace(code: string, name: string) {
  const place = placeIn(code);
  if (place && place.name !== name) keepPlace({ ...place, name });
}
