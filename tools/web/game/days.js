const DAY_MS = 24 * 60 * 60 * 1000;

/** Days by the reader's own calendar, written like 2027-03-02. */
export const Days = {
  today: (now = new Date()) =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10),

  /** @param {string} day @param {number} days which may be less than 0 */
  after: (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10),

  /** "March 2". @param {string} day */
  spoken: (day) => new Date(`${day}T12:00`).toLocaleDateString("en-US", { month: "long", day: "numeric" }),
};
