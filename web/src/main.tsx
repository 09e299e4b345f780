/** The one place where the client registers games. Python's is `turncoat/registry.py`. */

import "./ui/styles/base.css";
import "./games/templar/cover";
import "./games/traitors/cover";
import { App } from "#edition";
import { start } from "./pages/start";

start(document.getElementById("app") as HTMLElement, App);
