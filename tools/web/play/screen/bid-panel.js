import { Auction } from "../../game/auction.js";
import { Words } from "../../game/words.js";
import { Dom } from "../../ui/dom.js";

/** @import { Board } from "../board.js" */

/** A pass and the lowest bids are nearly always all that a reader wants. */
const FIRST_OFFERS = 3;

/** What the reader may say, in the middle of the table. @param {HTMLElement} panel @param {Board} board */
export function bidPanel(panel, board) {
  const { deal } = board;
  const isDue = board.isYours && !deal.call;
  const showing = isDue ? JSON.stringify(deal.write()) : "";
  if (panel.dataset.showing === showing) return;
  panel.dataset.showing = showing;
  if (!isDue) Dom.fill(panel);
  else Dom.fill(panel, ...(deal.phase === "calling" ? calls(board) : bids(board)));
}

/** @param {Board} board */
const calls = (board) =>
  board.deal.auction.calls.map((call) => Dom.button(Words.capital(call.spoken), () => board.name(call)));

/** @param {Board} board */
function bids(board) {
  const { deal } = board;
  const buttons = deal.auction.offers(deal.held(0)).map((offer) => {
    const words = Auction.spoken(offer);
    const label = offer.special ? `${words}, ${Words.bid(offer.bid)}` : Words.capital(words);
    const button = Dom.button(label, () => board.say(offer));
    return Dom.set(button, { value: Auction.write(offer) });
  });
  if (buttons.length <= FIRST_OFFERS + 1) return buttons;
  const higher = Dom.button("Higher…", () => {
    higher.replaceWith(...buttons.slice(FIRST_OFFERS));
    buttons[FIRST_OFFERS].focus();
  });
  return [...buttons.slice(0, FIRST_OFFERS), higher];
}
