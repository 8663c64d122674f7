// Makes an element like a newer copy of it, and leaves alone whatever a person is doing with it.

// These belong to the person: what is unfolded, typed or chosen.
function isTheirs(element, name) {
  if (name === "value") return element.matches("input:not([type=hidden], [type=radio])");
  if (name === "class") return element.matches(".folded");
  return ["open", "aria-expanded", "checked", "selected"].includes(name);
}

// A form's `id` property would be its field of that name.
const idOf = (node) => node.getAttribute?.("id") ?? "";
const isKept = (node) => node.matches?.("[data-kept]");

export function morph(old, fresh) {
  if (old.isEqualNode(fresh) || isKept(old)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (isTheirs(old, name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

// Those that go are removed first, so that those that stay need not move, which would lose the focus.
function morphChildren(old, fresh) {
  const keyOf = (node) => `${node.nodeName}#${idOf(node)}`;
  const spare = new Map();
  for (const node of old.childNodes) {
    if (!node.matches?.(".refusal")) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  let next = old.firstChild;
  for (const [held, node] of pairs) {
    if (held?.nodeType === Node.ELEMENT_NODE) {
      // Blank text is what moves, if anything must.
      while (next && next !== held && next.nodeType !== Node.ELEMENT_NODE) next = next.nextSibling;
    }
    if (held && held === next) next = next.nextSibling;
    else old.insertBefore(held ?? node, next);
    if (held) morph(held, node);
  }
}
