import "./styles/board.css";
import type { ComponentType } from "preact";
import { assignmentText } from "./challenges";
import { useTraitors } from "./game";
import { Banner } from "./parts/Banner";
import { AssignmentWording, OwnCard } from "./parts/OwnCard";
import { Assignment, Unmasking } from "./phases/Blindfold";
import { Brief, MissionRecord, Play } from "./phases/Challenge";
import { Discussion } from "./phases/Discussion";
import { LastWords, Over, Parley } from "./phases/EndGame";
import { Morning, Murder } from "./phases/Murder";
import { Opening, Roles } from "./phases/Opening";
import { Judging } from "./phases/Parlour";
import { Payments, Showing } from "./phases/Reveal";
import { Reward } from "./phases/Reward";
import { Turning, Vote } from "./phases/Vote";
import type { Public } from "./state.gen";

const SCREENS: Record<Public["phase"], ComponentType> = {
  opening: Opening,
  roles: Roles,
  mission_brief: Brief,
  assignment: Assignment,
  mission: Play,
  mission_judging: Judging,
  mission_record: MissionRecord,
  discussion: Discussion,
  vote: Vote,
  turning: Turning,
  banished: Turning,
  armoury_brief: Brief,
  armoury: Play,
  armoury_judging: Judging,
  reward: Reward,
  murder: Murder,
  morning: Morning,
  showing: Showing,
  unmasking: Unmasking,
  payments: Payments,
  parley: Parley,
  last_words: LastWords,
  over: Over,
};

export function Board() {
  const Screen = SCREENS[useTraitors().public.phase];
  return (
    <AssignmentWording.Provider value={assignmentText}>
      <Banner />
      <Screen />
    </AssignmentWording.Provider>
  );
}

/** The player's card, away from the board. */
export const CardAlone = () => (
  <AssignmentWording.Provider value={assignmentText}>
    <OwnCard />
  </AssignmentWording.Provider>
);
