import anvil from "game-icon:anvil";
import baby from "game-icon:baby-face";
import bagpipes from "game-icon:bagpipes";
import knight from "game-icon:barbute";
import bat from "game-icon:bat";
import bear from "game-icon:bear-head";
import beer from "game-icon:beer-stein";
import boots from "game-icon:boots";
import broom from "game-icon:broom";
import carrot from "game-icon:carrot";
import cat from "game-icon:cat";
import cheese from "game-icon:cheese-wedge";
import crab from "game-icon:crab";
import donkey from "game-icon:donkey";
import bucket from "game-icon:empty-wood-bucket";
import executioner from "game-icon:executioner-hood";
import fox from "game-icon:fox-head";
import frog from "game-icon:frog";
import garlic from "game-icon:garlic";
import ghost from "game-icon:ghost";
import goat from "game-icon:goat";
import goose from "game-icon:goose";
import jester from "game-icon:jester-hat";
import ladder from "game-icon:ladder";
import monk from "game-icon:monk-face";
import owl from "game-icon:owl";
import pie from "game-icon:pie-slice";
import pig from "game-icon:pig";
import pillow from "game-icon:pillow";
import pirate from "game-icon:pirate-captain";
import rat from "game-icon:rat";
import egg from "game-icon:raw-egg";
import bell from "game-icon:ringing-bell";
import sausage from "game-icon:sausage";
import sheep from "game-icon:sheep";
import snail from "game-icon:snail";
import spoon from "game-icon:spoon";
import witch from "game-icon:witch-face";
import wizard from "game-icon:wizard-face";

export default {
  anvil,
  baby,
  bagpipes,
  bat,
  bear,
  beer,
  bell,
  boots,
  broom,
  bucket,
  carrot,
  cat,
  cheese,
  crab,
  donkey,
  egg,
  executioner,
  fox,
  frog,
  garlic,
  ghost,
  goat,
  goose,
  jester,
  knight,
  ladder,
  monk,
  owl,
  pie,
  pig,
  pillow,
  pirate,
  rat,
  sausage,
  sheep,
  snail,
  spoon,
  witch,
  wizard,
} as Record<string, string>;
