export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text nodes, so nothing here is ever parsed as HTML. */
export function el(
  tag: string,
  attributes: Readonly<Record<string, string | number | boolean | null | undefined>> = {},
  ...children: readonly Child[]
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) setAttribute(element, name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

function setAttribute(element: HTMLElement, name: string, value: string): void {
  // The content security policy bars the style attribute, but not the style object.
  if (name === 'style') element.style.cssText = value;
  else element.setAttribute(name, value);
}

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no #${id}.`);
  return element;
}

/** Makes `old` look like `fresh` while keeping its nodes, so that focus, open menus and pictures survive an edit. */
export function morph(old: ChildNode, fresh: ChildNode): void {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement && old.tagName === fresh.tagName)) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  const [olds, news] = [Array.from(old.childNodes), Array.from(fresh.childNodes)];
  for (const extra of olds.slice(news.length)) extra.remove();
  for (const [index, child] of news.entries()) {
    const counterpart = olds[index];
    if (counterpart) morph(counterpart, child);
    else old.append(child);
  }
}
