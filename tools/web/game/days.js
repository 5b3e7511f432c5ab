/** Days by the reader's own calendar, written like 2027-03-02. */
export const Days = {
  today: (now = new Date()) =>
    new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10),

  /** "March 2". @param {string} day */
  spoken: (day) => new Date(`${day}T12:00`).toLocaleDateString("en-US", { month: "long", day: "numeric" }),
};
