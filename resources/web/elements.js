// Small helpers that build the page and scroll its parts.

/** @type {Record<Word, string>} */
let words;

/**
 * Puts values in place of %1, %2...
 * @param {Word} word
 * @param {...(string | number)} values
 */
function say(word, ...values) {
  return words[word].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/**
 * A child that is a string always stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} onclick
 * @param {string} [className]
 */
function button(text, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, text);
}

/**
 * @param {string} className
 * @param {string} title
 * @param {...(Node | string)} children
 */
function card(className, title, ...children) {
  return make("section", { className: `card ${className}` }, make("h2", {}, title), ...children);
}

/** Text for screen readers alone. @param {string} text */
function spoken(text) {
  return make("span", { className: "spoken" }, text);
}

/**
 * Text in which `names` are set in the code font.
 * @param {string} text
 */
function prose(text) {
  // Sentences are joined with a space, which Japanese does not want.
  return text
    .replaceAll("。 ", "。")
    .split(/`([^`\n]+)`/)
    .map((part, at) => (at % 2 ? make("code", {}, part) : part));
}

function isSmallScreen() {
  return matchMedia("(max-width: 599px), (max-height: 499px)").matches;
}

/**
 * Scrolls the boxes around an element until it can be seen. Unlike scrollIntoView(), this leaves
 * the page where it is, so a run that plays by itself does not pull the reader back.
 * @param {Element | null | undefined} element
 */
function reveal(element) {
  for (let box = element?.parentElement; box && !box.matches(".stage"); box = box.parentElement) {
    const part = /** @type {Element} */ (element).getBoundingClientRect();
    const room = box.getBoundingClientRect();
    box.scrollTop += distanceToCentre(part.top - room.top, part.height, box.clientHeight);
    box.scrollLeft += distanceToCentre(part.left - room.left, part.width, box.clientWidth);
  }
}

/**
 * Zero if the part is in the room already.
 * @param {number} start Of the part, from the start of the room.
 * @param {number} length
 * @param {number} room
 */
function distanceToCentre(start, length, room) {
  return start >= 0 && start + length <= room + 1 ? 0 : start - Math.max(0, room - length) / 2;
}
