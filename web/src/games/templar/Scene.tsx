import { Prologue } from "../../table/Prologue";
import { Card } from "./Card";
import { text } from "./text";

export function Scene() {
  return (
    <Prologue {...text.scene}>
      <div class="fan">
        <Card back="monk" />
        <Card back="king" face="king" />
        <Card back="templar" />
      </div>
    </Prologue>
  );
}
