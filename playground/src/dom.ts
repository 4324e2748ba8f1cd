export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`index.html has no ${kind.name} named ${id}`);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves text that has not changed alone, and with it the visitor's selection. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Likewise, for children. */
export function setChildren(element: HTMLElement, children: HTMLElement[]): void {
  const text = children.map((child) => child.textContent).join("");
  if (element.textContent !== text) element.replaceChildren(...children);
}

/** Listens to a row of buttons, and gives a function that marks the one with a value. */
export function tabs(id: string, choose: (value: string) => void, signal?: AbortSignal): (value: string) => void {
  const buttons = [...byId(id, HTMLDivElement).querySelectorAll("button")];
  for (const button of buttons) button.addEventListener("click", () => choose(button.value), { signal });
  return (value) => {
    for (const button of buttons) button.ariaPressed = String(button.value === value);
  };
}

const colours = new Map<string, string>();

/** A colour that style.css names. */
export function colour(name: string): string {
  const value = colours.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
  colours.set(name, value);
  return value;
}
