import { Bookmark } from "../book/bookmark.js";
import { Contents } from "../book/contents.js";
import { Controls } from "../book/controls.js";
import { FigureNotes } from "../book/figure-notes.js";
import { Files } from "../book/files.js";
import { GlossaryNotes } from "../book/glossary-notes.js";
import { HomeScreen } from "../book/home-screen.js";
import { Lookup } from "../book/lookup.js";
import { Offline } from "../book/offline.js";
import { StrayTaps } from "../book/stray-taps.js";
import { TableRules } from "../book/table-rules.js";
import { HouseRules } from "../game/house-rules.js";
import { Dom } from "../ui/dom.js";
import { History } from "../ui/history.js";
import { LazyScripts } from "../ui/lazy-scripts.js";
import { Saved } from "../ui/saved.js";

// The scripts that load after this one borrow these, and any other module that is imported here must join them.
Object.assign(globalThis, { texas42_book: { Dom, History, HouseRules, LazyScripts, Saved, TableRules } });

// Every page: comforts for reading, on top of a book that works without them.
StrayTaps.guardDoubles();
StrayTaps.guardNotes();
Controls.start();
Contents.followMoves();
Contents.followReader();
Bookmark.start();
Lookup.start();
FigureNotes.start();
GlossaryNotes.start();
TableRules.start();
Offline.start();
Files.keepApart();
HomeScreen.welcome();
