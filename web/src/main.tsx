import "./styles/base.css";
import { render } from "preact";
import { Door } from "./door/Door";
import { FrontPage } from "./front/FrontPage";
import { TurnedAway } from "./room/TurnedAway";
import { useRoute } from "./route";
import { text } from "./text";
import { useKeyboardAccess } from "./ui/access";
import { useLoaded } from "./ui/loading";

// Most visits need neither.
const loadPage = (page: string) =>
  page === "tv" ? import("./screen/Screen") : import("./recap/RecapPage");

function App() {
  const { page, code, ticket } = useRoute();
  const loaded = useLoaded(page === "tv" || page === "recap" ? page : undefined, loadPage);
  useKeyboardAccess();
  if (page === "front") return <FrontPage />;
  if (page === "r") return <Door key={code} code={code} ticket={ticket} />;
  if (loaded instanceof Error) return <TurnedAway why={text.unreachable} />;
  return loaded ? <loaded.default key={code} code={code} /> : null;
}

render(<App />, document.getElementById("app") as HTMLElement);
