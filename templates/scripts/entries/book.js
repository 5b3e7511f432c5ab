import { Bookmark } from "../book/bookmark.js";
import { Controls } from "../book/controls.js";
import { Files } from "../book/files.js";
import { Lookup } from "../book/lookup.js";
import { Notes } from "../book/notes.js";
import { Offline } from "../book/offline.js";
import { Rulings } from "../book/rulings.js";
import { Stepper } from "../book/stepper.js";
import { Taps } from "../book/taps.js";
import { Terms } from "../book/terms.js";
import { House } from "../ui/house.js";

// Every page: comforts for reading, on top of a book that works without them.
Taps.guardDoubles();
Taps.guardNotes();
Controls.start();
Bookmark.start();
Lookup.start();
Notes.start();
Terms.start();
House.watch(Rulings.show);
Offline.start();
Files.keepApart();
Stepper.attachAll();
