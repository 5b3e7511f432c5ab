import { Notation } from "../game/notation.js";
import { Refusal } from "../game/refusal.js";
import { Tiles } from "../game/tiles.js";
import { Transcript } from "../game/transcript.js";
import { Tricks } from "../game/tricks.js";
import { Words } from "../game/words.js";
import { Answer } from "../ui/answer.js";
import { Draw } from "../ui/draw.js";
import { Help } from "../ui/help.js";
import { Link } from "../ui/link.js";
import { Settings } from "../ui/settings.js";
import { Tool } from "../ui/tool.js";
import { Undo } from "../ui/undo.js";

// The modules that most tools use. They travel once, with the shared tables, and the tools' own scripts leave them out.
Object.assign(globalThis, {
  texas42_common: {
    Answer,
    Draw,
    Help,
    Link,
    Notation,
    Refusal,
    Settings,
    Tiles,
    Tool,
    Transcript,
    Tricks,
    Undo,
    Words,
  },
});
