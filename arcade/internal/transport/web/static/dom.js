/**
 * Returns an element that the page is sure to have.
 * @template {HTMLElement} T @param {string} id @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
}
