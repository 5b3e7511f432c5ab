/** How hard a puzzle is: the first rung that solves it, or 3 if only the judge does. @param {boolean[]} solvers by rung */
export const tierOf = (solvers) => (solvers.includes(true) ? solvers.indexOf(true) : solvers.length);
