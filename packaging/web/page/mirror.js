// Lays an invisible element over each control on the canvas, for screen readers.

import { keepInView } from "./zoom.js";

/**
 * @typedef {{ id: string, role: string, label: string, description: string, value: string, checked: string,
 *   enabled: string, isLive: boolean, hasFocus: boolean, area: number[] }} Control
 * @typedef {{ controls: Control[], depth: number, link: string | null, matchId: string | null, isSaving: boolean }} Description
 */

export const canvas = /** @type {HTMLElement} */ (document.getElementById("canvas"));
const layer = /** @type {HTMLElement} */ (document.getElementById("mirror"));

/** Slint's roles. Any other is plain text. @type {Record<string, string | undefined>} */
const ROLES = {
  button: "button",
  checkbox: "checkbox",
  image: "img",
  "radio-button": "radio",
  switch: "switch",
  "text-input": "textbox",
};

/** @param {Element} element @param {Record<string, string | false | undefined>} attributes */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {HTMLElement} element @param {Control} control */
function dress(element, control) {
  const role = ROLES[control.role];
  // The marks that isolate a name are only for drawing it.
  const [label, description] = [control.label, control.description].map((words) => words.replace(/[\u2068\u2069]/g, ""));
  const text = role ? control.value : label;
  if (element.textContent !== text) element.textContent = text;
  set(element, {
    role: role === "button" && control.checked ? "switch" : role,
    "aria-label": role && label,
    "aria-description": description,
    "aria-checked": control.checked,
    "aria-disabled": control.enabled === "false" && "true",
    "aria-live": control.isLive && "polite",
  });
  const [left, top, width, height] = control.area.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * An element stays for as long as its control does, so a reader keeps its place and hears what changes.
 * @param {Description} description @param {(place: number, id: string) => void} activate
 */
export function mirror({ controls }, activate) {
  const taken = new Set(["", "canvas", "mirror", "loading", "before-game", "after-game", "file-picker"]);
  const ids = controls.map(({ id }, place) => {
    const own = taken.has(id) ? `control-${place}` : id;
    taken.add(own);
    return own;
  });
  for (const old of Array.from(layer.children)) if (!taken.has(old.id)) old.remove();

  controls.forEach((control, place) => {
    const element = document.getElementById(ids[place]) ?? Object.assign(document.createElement("div"), { id: ids[place] });
    if (layer.children[place] !== element) layer.insertBefore(element, layer.children[place]);
    element.onclick = () => activate(place, control.id);
    dress(element, control);
  });

  const focused = controls.findIndex((control) => control.hasFocus);
  set(canvas, { "aria-activedescendant": ids[focused] });
  // While a name is typed, the browser's focus is in a field of Slint's that holds no text.
  const field = document.querySelector("body > input:not([type])");
  if (field) set(field, { "aria-label": controls[focused]?.label, "aria-description": controls[focused]?.value });
  keepInView(field === document.activeElement ? controls[focused]?.area : undefined);
}
