import { Button } from "../../ui/Button";
import { go } from "../route";
import { text } from "../text";
import { PageFrame } from "./PageFrame";

interface Props {
  why: string;
  retry?: string;
  /** Whether the front page is any help. */
  home?: boolean;
}

export function ErrorPage({ why, retry = text.tryAgain, home = true }: Props) {
  return (
    <PageFrame>
      <div class="parchment panel stack centred">
        <p role="alert">{why}</p>
        <Button look="wax" onClick={() => location.reload()}>
          {retry}
        </Button>
        {home && <Button onClick={() => go("")}>{text.home}</Button>}
      </div>
    </PageFrame>
  );
}
