/** The text of styles/tools/chance.css, which travels with the one script that needs it. Only a build can give it. */
export const COUNTER_STYLES = "";
