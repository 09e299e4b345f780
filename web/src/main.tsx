import "./styles/base.css";
import { render } from "preact";
import { FrontPage } from "./front/FrontPage";
import { Door } from "./room/Door";
import { RoomPage } from "./room/RoomPage";
import { useRoute } from "./route";

function App() {
  const route = useRoute();
  if (route.page === "front") return <FrontPage />;
  if (route.page === "tv") return <RoomPage key={route.code} code={route.code} token={null} />;
  return <Door key={route.code} code={route.code} />;
}

render(<App />, document.getElementById("app") as HTMLElement);
