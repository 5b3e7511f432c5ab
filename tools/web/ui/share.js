/** Sends a message by the device's share sheet, or else copies it, or else shows it to be copied.
 * @param {string} text @param {HTMLElement} button says so if it was copied @param {string} title */
export async function shareText(text, button, title) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied ✓";
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) prompt(title, text);
  }
}
