/** This browser's places in rooms, the latest first. A place belongs to its token. */

export interface Place {
  code: string;
  token: string;
  name: string;
}

const KEY = "turncoat.places.1";
const MOST_KEPT = 20;

// Where storage is blocked or full, a place lasts as long as the page does.
let unsaved: Place[] | null = null;

export function places(): Place[] {
  try {
    return unsaved ?? JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

function save(kept: Place[]) {
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    unsaved = kept;
  }
}

export const placeIn = (code: string) => places().find((place) => place.code === code);

export function keepPlace(place: Place) {
  save([place, ...places().filter(({ code }) => code !== place.code)].slice(0, MOST_KEPT));
}

export function forgetPlace(token: string) {
  save(places().filter((place) => place.token !== token));
}
