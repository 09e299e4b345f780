import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ClubAction } from "../../net/clubs";
import type { ClubPage, RegularView } from "../../net/protocol.gen";

interface Club {
  link: string;
  page: ClubPage;
  /** Resolves to the club as it then is or, having shown why not, to nothing. */
  act: (action: ClubAction) => Promise<ClubPage | undefined>;
  onProblem: (problem: Error) => void;
}

export const ClubContext = createContext<Club | null>(null);

export function useClub() {
  const club = useContext(ClubContext) as Club;
  const { regulars, host } = club.page;
  const regular = (id: number) => regulars.find((each) => each.id === id) as RegularView;
  const mine = regulars.filter(({ yours }) => yours);
  return { ...club, regular, mine, isHost: regular(host).yours };
}
