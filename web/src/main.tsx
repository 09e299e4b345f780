/** The one place where the client registers games. Python's is `turncoat/registry.py`. */

import "./ui/styles/base.css";
import "./games/templar/cover";
import "./games/traitors/cover";
import { render } from "preact";
import { App } from "./pages/App";

render(<App />, document.getElementById("app") as HTMLElement);
