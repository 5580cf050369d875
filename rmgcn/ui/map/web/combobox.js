// A text box with a searchable list under it.

import { h } from "./dom.js";

const MOST_SHOWN = 200;
let boxes = 0;

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function matching(options, text) {
  const words = folded(text).split(/\s+/).filter(Boolean);
  if (!words.length) return options;
  const found = options.filter((option) =>
    words.every((word) => (option.folded ??= folded(option.label)).includes(word)),
  );
  const exactness = ({ folded }) =>
    folded.startsWith(words[0]) + `${folded} `.startsWith(`${words[0]} `);
  return found.sort((a, b) => exactness(b) - exactness(a));
}

/**
 * `options` promises a list of {label, note?}. `onPick` gets one of them. With `onText`, Enter
 * hands over what was typed unless an option was chosen with the arrow keys.
 */
export function combobox({ label, placeholder = label, options, onPick, onText }) {
  const id = `options-${++boxes}`;
  let [shown, active, restingText] = [[], -1, ""];
  const list = h("ul.options", {
    id,
    role: "listbox",
    "aria-label": label,
    hidden: "",
    tabindex: -1,
  });
  list.addEventListener("mousedown", (event) => event.preventDefault());
  const input = h("input", {
    role: "combobox",
    "aria-label": label,
    "aria-controls": id,
    "aria-expanded": false,
    "aria-autocomplete": "list",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    placeholder,
    onfocus: () => input.select(),
    onclick: () => list.hidden && (input.select(), open("")),
    oninput: () => open(input.value),
    onblur: close,
    onkeydown,
  });

  async function open(text) {
    const all = await options();
    if (!input.matches(":focus")) return;
    shown = matching(all, text).slice(0, MOST_SHOWN);
    const items = shown.map((option, i) =>
      h(
        "li",
        { id: `${id}-${i}`, role: "option", onclick: () => pick(option) },
        h("span", {}, option.label),
        option.note && h("small", {}, option.note),
      ),
    );
    const hint = onText ? "Type coordinates or an address, then Enter" : "Nothing matches";
    list.replaceChildren(...(items.length ? items : [h("li.hint", {}, hint)]));
    setOpen(true);
    activate(onText || !text ? -1 : 0);
  }

  function setOpen(isOpen) {
    list.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen);
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((item, i) =>
      item.setAttribute("aria-selected", i === index && i < shown.length),
    );
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
    list.children[index]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    setOpen(false);
    active = -1;
    input.value = restingText;
  }

  function pick(option) {
    close();
    onPick(option);
    if (matchMedia("(pointer: coarse)").matches) input.blur(); // Put a phone's keyboard away.
  }

  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      if (list.hidden) await open("");
      activate(Math.max(0, Math.min(shown.length - 1, active + step)));
    } else if (event.key === "Escape" && !list.hidden) {
      event.stopPropagation();
      close();
    } else if (event.key === "Enter" && !event.isComposing) {
      const text = input.value.trim();
      if (!onText) await options(); // Someone may type faster than the list arrives.
      if (shown[active]) pick(shown[active]);
      else if (onText && text) {
        close();
        onText(text);
      }
    }
  }

  return {
    element: h("div.combobox", {}, input, list),
    input,
    show(text) {
      if (text === restingText) return;
      const untouched = input.value === restingText;
      input.title = restingText = text;
      if (untouched) input.value = text;
      if (untouched && input.matches(":focus")) input.select();
    },
  };
}
