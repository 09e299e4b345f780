import type { Refused } from "../net/protocol.gen";
import { text } from "../text";
import { Crest } from "../ui/Crest";
import { useMoment } from "../ui/timing";
import { useRoom } from "./context";

interface Props {
  connected: boolean;
  refused: Refused | null;
  showChat: boolean;
}

/** What needs a glance but no tap: a lost connection, a refusal, the latest line of chat. */
export function Notices({ connected, refused, showChat }: Props) {
  const { chat, you } = useRoom();
  const line = chat.at(-1);
  const justRefused = useMoment(refused, 5000);
  const justTyped = useMoment(line?.number, 5000);
  return (
    <div class="notices" role="status">
      {!connected && <p class="notice warning">{text.link.lost}</p>}
      {justRefused && refused && <p class="notice warning">{refused.error}</p>}
      {showChat && justTyped && line && line.member !== you?.id && (
        <p key={line.number} class="notice">
          <Crest of={line} />
          <span>
            <bdi class="speaker">{line.name}</bdi> <bdi>{line.text}</bdi>
          </span>
        </p>
      )}
    </div>
  );
}
