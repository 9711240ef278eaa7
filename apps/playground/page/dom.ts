// The page builds its content from text nodes and never parses a string as HTML, so users' text stays text.

export const getElement = <Type extends HTMLElement>(id: string): Type => document.getElementById(id) as Type;

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Unlike spreading `nodes` into a call, this works for any number of them. */
export function createFragment(nodes: Iterable<Node | string>): DocumentFragment {
  const fragment = new DocumentFragment();
  for (const node of nodes) fragment.append(node);
  return fragment;
}

/** Returns `text` with each range moved into its `element`. The ranges must be in order and must not overlap. */
export function wrapRanges(
  text: string,
  ranges: readonly { start: number; end: number; element: HTMLElement }[],
): DocumentFragment {
  const fragment = new DocumentFragment();
  let copiedLength = 0;
  for (const { start, end, element } of ranges) {
    element.textContent = text.slice(start, end);
    fragment.append(text.slice(copiedLength, start), element);
    copiedLength = end;
  }
  fragment.append(text.slice(copiedLength));
  return fragment;
}
