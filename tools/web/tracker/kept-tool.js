import { Dom } from "../ui/dom.js";
import { Link } from "../ui/link.js";
import { Notice } from "../ui/notice.js";
import { Settings } from "../ui/settings.js";
import { Tool } from "../ui/tool.js";

/** @import { State } from "../ui/settings.js" */
/** @import { Design } from "../ui/tool.js" */

/** A tool that keeps the reader's own hand on the device. A hand from a link opens beside it, never over it. */
export class KeptTool extends Tool {
  /** @param {string} name @param {Design} design */
  constructor(name, design) {
    super(name, design);
    this.own = this.newHistory(false);
    this.history = this.own;
    this.notice = new Notice(this.root);
    this.own.watch(() => {
      if (this.history === this.own) this.changed();
    });
  }

  /** @param {State | null} linked @param {boolean} isArrival */
  open(linked, isArrival) {
    const { own } = this;
    own.sync();
    this.notice.hide();
    if (!linked || Link.isOwn || Tool.same(linked, own.value)) return this.goHome(isArrival && !location.hash);
    const isVacant = Tool.same(own.value, this.blank) && !own.next("redo");
    if (isVacant && !Settings.read(this.name, linked).refusal) return this.keep(linked);
    super.open(linked, isArrival || this.history === own);
    if (!isVacant) this.offerReturn("A shared hand. Yours is safe.");
  }

  /** It opens beside any hand of the reader's own, as a link does. @param {State} example */
  showExample(example) {
    this.own.sync();
    const hasNothingToLose = Tool.same(this.own.value, this.blank) || Tool.same(this.own.value, example);
    if (hasNothingToLose) return super.showExample(example);
    Link.advance();
    super.open(example, this.history === this.own);
    this.changed();
    this.offerReturn("This is an example. Your own hand is safe.");
  }

  /** @param {string} words */
  offerReturn(words) {
    const choices = [
      Dom.button("Back to mine", () => this.leave()),
      Dom.button("Keep this one", () => this.keep(this.state)),
    ];
    this.notice.ask(words, choices);
  }

  /** @param {boolean} isReturn whether the reader has come from elsewhere, and may not expect an old hand */
  goHome(isReturn) {
    this.history = this.own;
    if (!location.hash && Tool.same(this.state, this.blank)) return this.render();
    this.changed();
    if (!isReturn) return;
    const again = Dom.button("New hand", () => {
      this.reset();
      this.notice.hide();
    });
    this.notice.show("Your last hand, as you left it.", again);
  }

  /** The browser's Back returns to the link, with whatever was entered there. */
  leave() {
    Link.advance();
    this.open(null, false);
  }

  /** @param {State} state */
  keep(state) {
    const { own } = this;
    if (own.next("undo")) own.step("taking a hand from a link", (kept) => Object.assign(kept, state));
    else own.update((kept) => Object.assign(kept, state));
    this.open(null, false);
  }

  /** @param {HTMLElement | null} source */
  changed(source = null) {
    if (this.history === this.own) this.notice.fade();
    super.changed(source);
  }
}
