import "./board.css";
import { Day } from "./Day";
import { useTemplar } from "./game";
import { Judgement } from "./Judgement";
import { Night } from "./Night";
import { Scene } from "./Scene";

export function Board() {
  const { phase, hands } = useTemplar().public;
  if (phase === "scene") return <Scene />;
  if (phase === "night") return <Night key={hands.length} />;
  return phase === "day" ? <Day key={hands.length} /> : <Judgement key={hands.length} />;
}
