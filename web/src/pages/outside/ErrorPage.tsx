import { Button } from "../../ui/Button";
import { go } from "../route";
import { text } from "../text";
import { PageFrame } from "./PageFrame";

export function ErrorPage({ why, retry = text.tryAgain }: { why: string; retry?: string }) {
  return (
    <PageFrame>
      <div class="parchment panel stack centred">
        <p role="alert">{why}</p>
        <Button look="wax" onClick={() => location.reload()}>
          {retry}
        </Button>
        <Button onClick={() => go("./")}>{text.home}</Button>
      </div>
    </PageFrame>
  );
}
