/** @typedef {Node | string | false | null | undefined} Child */

/** Leaves out those that stand for nothing. @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** The node on show, brought into line with a fresh one where that is quicker than replacing it.
 * @param {ChildNode | undefined} shown @param {Node | string} fresh @returns {Node} */
function reused(shown, fresh) {
  if (typeof fresh === "string" || fresh instanceof Text) {
    const words = typeof fresh === "string" ? fresh : fresh.data;
    if (!(shown instanceof Text)) return new Text(words);
    if (shown.data !== words) shown.data = words;
    return shown;
  }
  // A button has its own listener, which a look-alike would not.
  if (!shown || shown === fresh || fresh instanceof HTMLButtonElement) return fresh;
  if (shown.isEqualNode(fresh)) return shown;
  // A shallow copy has the tag and the attributes, but no children.
  if (!(shown instanceof HTMLElement) || !shown.cloneNode().isEqualNode(fresh.cloneNode())) return fresh;
  return Dom.patch(shown, ...fresh.childNodes);
}

/** Builds elements. Strings become text, never markup. */
export const Dom = {
  /** @param {string} spec a tag, then any classes: "p.quiet" @param {...Child} children */
  make(spec, ...children) {
    const [tag, ...classes] = spec.split(".");
    const element = document.createElement(tag);
    if (classes.length) element.className = classes.join(" ");
    for (const child of children) if (child) element.append(child);
    return element;
  },

  /** @param {HTMLElement} element @param {...Child} children */
  fill(element, ...children) {
    element.replaceChildren(...present(children));
    return element;
  },

  /** Looks the same as `fill`, but leaves in place whatever has not changed, so the browser need not lay it out again.
   * A child may be dropped for its twin: keep no hold on one, and give it no buttons inside.
   * @param {HTMLElement} element @param {...Child} children @returns {HTMLElement} */
  patch(element, ...children) {
    const shown = [...element.childNodes];
    const nodes = present(children).map((child, at) => reused(shown[at], child));
    return Dom.arrange(element, nodes);
  },

  /** Makes these very nodes its children, moving as few as it can. @param {HTMLElement} element @param {Node[]} nodes */
  arrange(element, nodes) {
    for (const node of [...element.childNodes]) if (!nodes.includes(node)) node.remove();
    let next = element.firstChild;
    for (const node of nodes) {
      if (node === next) next = next.nextSibling;
      else element.insertBefore(node, next);
    }
    return element;
  },

  /** A value of null removes the attribute.
   * @param {HTMLElement} element @param {Record<string, string | number | boolean | null>} attributes */
  set(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
    }
    return element;
  },

  /** @param {Child} label @param {() => void} press @returns {HTMLElement} */
  button(label, press, spec = "button") {
    const button = Dom.set(Dom.make(spec, label), { type: "button" });
    button.addEventListener("click", press);
    return button;
  },

  /** @param {string} selector @param {ParentNode} root */
  find(selector, root = document) {
    const element = root.querySelector(selector);
    if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
    return element;
  },

  /** @param {string} selector @param {ParentNode} root */
  field: (selector, root) => /** @type {HTMLInputElement} */ (Dom.find(selector, root)),

  /** @param {string} selector @param {ParentNode} root */
  all: (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement),
};
