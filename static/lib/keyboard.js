/**
 * Arrow keys for rows of buttons: left and right along a `data-row`, up and down to the nearest
 * button of the next one. Use it as the `onkeydown` of an element around the rows.
 * @param {KeyboardEvent} event
 */
export function moveByArrows(event) {
  const { target, currentTarget, key } = event;
  if (!(target instanceof HTMLButtonElement && currentTarget instanceof Element)) return;
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  const rows = [...currentTarget.querySelectorAll("[data-row]")]
    .map((row) => [...row.querySelectorAll("button")].filter((button) => !button.disabled))
    .filter((buttons) => buttons.length > 0);
  const index = rows.findIndex((buttons) => buttons.includes(target));
  if (index < 0) return;
  const row = rows[index];
  const next = {
    ArrowLeft: row[row.indexOf(target) - 1],
    ArrowRight: row[row.indexOf(target) + 1],
    Home: row[0],
    End: row.at(-1),
    ArrowUp: nearest(target, rows[index - 1]),
    ArrowDown: nearest(target, rows[index + 1]),
  }[key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Whether a click came from a key or a screen reader. @param {MouseEvent} event */
export function byKeyboard(event) {
  return event.detail === 0;
}

/** @param {Element} origin @param {HTMLButtonElement[]} buttons */
function nearest(origin, buttons = []) {
  const { x } = origin.getBoundingClientRect();
  /** @param {Element} button */
  const distance = (button) => Math.abs(button.getBoundingClientRect().x - x);
  return [...buttons].sort((a, b) => distance(a) - distance(b))[0];
}
