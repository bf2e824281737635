// The search dialog. site.js loads it the first time that the reader opens search.

import { SearchIndex } from "./search-index.js";

const SITE = new URL("../../", import.meta.url);
const MOST_SHOWN = 20;

const dialog = document.querySelector("dialog.search");
const input = dialog.querySelector("input");
const status = dialog.querySelector('[role="status"]');
const list = dialog.querySelector("ol");
const invitation = status.textContent;

let loading;

async function load() {
  status.textContent = "Henter søket …";
  const response = await fetch(new URL("assets/search.json", SITE));
  return new SearchIndex(await response.json());
}

/** Shows the results for what the field holds now. */
export async function refresh() {
  loading ??= load();
  const index = await loading.catch(() => null);
  if (!index) {
    loading = undefined;
    status.textContent = "Fikk ikke hentet søket. Sjekk nettforbindelsen, og prøv igjen.";
    return;
  }
  const query = input.value.trim();
  const hits = index.search(query);
  list.replaceChildren(...hits.slice(0, MOST_SHOWN).map(result));
  list.scrollTop = 0;
  status.textContent = summary(query, hits.length);
}

function summary(query, count) {
  if (!query) return invitation;
  if (!count) return `Ingen treff på «${query.length > 80 ? `${query.slice(0, 80)} …` : query}».`;
  return count > MOST_SHOWN ? `Viser de ${MOST_SHOWN} beste av ${count} treff.` : `${count} treff.`;
}

/** Strings among the children become text, never markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function result({ section, excerpt }) {
  const text = excerpt().map(({ text, found }) => (found ? element("mark", {}, text) : text));
  const link = element(
    "a",
    { href: new URL(section.address, SITE) },
    element("span", { className: "eyebrow" }, section.page === section.title ? "" : section.page),
    element("strong", {}, section.title),
    element("span", {}, ...text),
  );
  return element("li", {}, link);
}

input.addEventListener("input", refresh);

dialog.addEventListener("submit", async () => {
  await refresh();
  list.querySelector("a")?.click();
});

dialog.addEventListener("click", ({ target }) => {
  // A click on the backdrop has the dialog as its target.
  if (target === dialog || target.closest("a")) dialog.close();
});

dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    event.preventDefault();
  } else if (event.key === "Escape") {
    // Left alone, the first Escape would only empty the field.
    dialog.close();
    event.preventDefault();
  }
});
