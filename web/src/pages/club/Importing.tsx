import { useState } from "preact/hooks";
import { importClub } from "../../net/clubs";
import { FileButton } from "../../ui/files";
import { PageFrame } from "../outside/PageFrame";
import { replaceWith } from "../route";
import { text } from "./text";

const words = text.importing;

export function Importing() {
  const [news, setNews] = useState<string | Error>("");
  const send = (file: File) => {
    setNews(words.working);
    importClub(file).then((link) => replaceWith(`club/${link}`), setNews);
  };
  return (
    <PageFrame>
      <section class="parchment panel stack">
        <h2>{words.title}</h2>
        <p>{words.how}</p>
        <FileButton look="gold" onPick={send}>
          {words.pick}
        </FileButton>
        <p class={news instanceof Error ? "problem" : ""} role="status">
          {news instanceof Error ? news.message : news}
        </p>
      </section>
    </PageFrame>
  );
}
