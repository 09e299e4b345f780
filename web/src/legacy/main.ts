/** The legacy build's entry: what Chromium 76 lacks, and then the same client. */

import "core-js/es/array/at";
import "./flexGap";
import "./rem";
import "../main";
