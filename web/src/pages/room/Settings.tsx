import type { Option } from "../../net/protocol.gen";
import type { OptionWords } from "../../table/catalog";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { text } from "../text";

type Settings = Record<string, number | string>;

interface Props {
  options: Option[];
  values: Settings;
  onChoose?: (chosen: Settings) => void;
}

function Options({ options, values, onChoose }: Props) {
  const { game } = useRoom();
  return options.map(({ name, choices, labels, default: usual }) => {
    const words: OptionWords | undefined =
      name === "table" ? text.lobby.tableSize : game.options[name];
    return (
      <Choices
        key={name}
        label={words?.label ?? name}
        hint={words?.hint}
        value={values[name] ?? usual}
        choices={choices.map((choice) => [
          choice,
          labels[choice] ?? words?.choices?.[choice] ?? String(choice),
        ])}
        onChoose={onChoose && ((value) => onChoose({ [name]: value as number | string }))}
      />
    );
  });
}

export function Preferences() {
  const { info, you, aloneWithBots, send } = useRoom();
  const options = info.preferences.filter(({ solo }) => !solo || aloneWithBots);
  if (!you || !options.length) return null;
  return (
    <>
      <h3>{text.lobby.yours}</h3>
      <Options
        options={options}
        values={you.preferences}
        onChoose={(preferences) => send({ type: "prefer", preferences })}
      />
    </>
  );
}

export function HouseRules() {
  const { info, table, isHost, send } = useRoom();
  const set = (rules: Settings) => send({ type: "set_rules", rules });
  // The lobby offers a wide table when one is needed, so it is listed only to be undone.
  const options = info.house_rules.filter(
    ({ name }) => name !== "table" || table.rules.table === "wide",
  );
  const inForce = (rules: Settings) =>
    Object.entries(rules).every(([name, value]) => table.rules[name] === value);
  return (
    <>
      <h3>
        {text.lobby.houseRules} {!isHost && <small>{text.lobby.hostChooses}</small>}
      </h3>
      <Options options={options} values={table.rules} onChoose={isHost ? set : undefined} />
      {isHost &&
        Object.entries(info.presets).map(([name, rules]) => (
          <Button key={name} disabled={inForce(rules)} onClick={() => set(rules)}>
            {text.lobby.presets[name] ?? name}
          </Button>
        ))}
    </>
  );
}
