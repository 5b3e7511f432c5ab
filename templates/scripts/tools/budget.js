/// <reference path="../ui/tool.js" />

/** The loss budget meter. */
const Budget = {
  tool: new Tool("budget"),
  ALL_COUNT: Tiles.count(Tiles.list(Tiles.ALL)),

  start() {
    const { tool } = Budget;
    const buttons = [...Dom.find(".losses", tool.root).querySelectorAll("button")];
    for (const button of buttons) {
      button.addEventListener("click", () =>
        tool.change({ lost: [tool.state.lost, 1 + Number(button.value)].filter(Boolean).join(",") }),
      );
    }
    tool.start({
      blank: { bid: "30", lost: "" },
      example: { bid: "31", lost: "11" },
      back: ({ lost }) => ({ lost: Tool.withoutLast(lost) }),
      show(state) {
        const [bid, tricks] = [Notation.bid(state.bid) || 30, Budget.tricks(state.lost)];
        const { budget } = RULES.bids[bid];
        const lost = tricks.reduce((total, points) => total + points, 0);
        const countLeft = Budget.ALL_COUNT - (lost - tricks.length);
        if (countLeft < 0) throw new Refusal(`That is more than the ${Budget.ALL_COUNT} points of count in a hand.`);
        for (const button of buttons) {
          const lastTrickMustHoldTheRest = tricks.length === Tiles.HAND - 1 && Number(button.value) !== countLeft;
          const impossible = Number(button.value) > countLeft || lastTrickMustHoldTheRest;
          button.disabled = lost > budget || impossible;
        }
        Budget.draw(budget, lost);
        Budget.say(bid, tricks, lost);
      },
    });
  },

  /** The points of each trick lost. @param {string} text */
  tricks(text) {
    const tricks = text ? text.split(",") : [];
    const wrong = tricks.find((points) => !/^(1|6|11|16|21|26|31)$/.test(points));
    if (wrong !== undefined) throw new Refusal(`No trick is worth “${wrong}” points.`);
    if (tricks.length > Tiles.HAND) throw new Refusal(`A hand has 7 tricks, not ${tricks.length}.`);
    return tricks.map(Number);
  },

  /** A cell for each point that may be lost, and one for the point that sets the bid.
   * @param {number} budget @param {number} lost */
  draw(budget, lost) {
    const cells = Array.from({ length: budget + 1 }, (_, index) => {
      const cell = index < budget ? Dom.make("span", String(index + 1)) : Dom.make("span.fatal", "Set");
      cell.classList.toggle("lost", index < lost);
      return cell;
    });
    Dom.fill(Dom.find(".meter", Budget.tool.root), ...cells);
  },

  /** @param {number} bid @param {number[]} tricks @param {number} lost */
  say(bid, tricks, lost) {
    const { answer } = Budget.tool;
    const { budget, name } = RULES.bids[bid];
    const allowed = `A bid of ${name} can lose ${Words.counted(budget, "point")}.`;
    const spent = `You have lost ${tricks.length > 1 ? `${tricks.join(" + ")} = ` : ""}${lost}.`;
    if (!lost) answer.prompt(`${allowed} Lose a trick to see what is left.`);
    else if (lost > budget) answer.warn(`Set! ${allowed} ${spent}`);
    else
      answer.give(lost === budget ? "Nothing left to lose." : `${budget - lost} left to lose.`, `${allowed} ${spent}`);
  },
};

Budget.start();
