const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const LIST = new Intl.ListFormat("en-GB");

/** "1 card", "3 cards". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "North, South and East". @param {string[]} items */
export function listed(items) {
  return LIST.format(items);
}

/** @param {string} words */
export function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "once", "twice", "3 times". @param {number} times */
export function howOften(times) {
  return ["once", "twice"][times - 1] ?? `${times} times`;
}

/** A length of time in the largest unit that fits twice, or exactly. @param {number} seconds */
export function duration(seconds) {
  for (const [unit, size] of Object.entries({ day: 86_400, hour: 3600, minute: 60 })) {
    if (seconds === size || seconds >= 2 * size) return counted(Math.round(seconds / size), unit);
  }
  return counted(Math.round(seconds), "second");
}

/** @param {number} time In milliseconds since 1970. */
export function moment(time) {
  return MOMENT.format(time);
}
