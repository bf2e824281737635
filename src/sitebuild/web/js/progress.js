// The overview of solved exercises, where the reader can download, restore or delete the work.

import * as saved from "./saved.js";

const FORMAT = "maskinlaering-fra-bunnen";

const overview = document.querySelector(".progress");
const picker = overview.querySelector("input[type=file]");
const onClick = (name, action) =>
  overview.querySelector(`button[name=${name}]`).addEventListener("click", action);
const count = (number) => `${number} ${number === 1 ? "øvelse" : "øvelser"}`;

function say(message) {
  overview.querySelector("[role=status]").textContent = message;
}

function savedIds() {
  const keys = saved.attempt(() => Object.keys(localStorage)) ?? [];
  const ours = keys.filter((key) => key.startsWith(saved.PREFIX));
  return ours.map((key) => key.slice(saved.PREFIX.length)).sort();
}

function update() {
  let total = 0;
  for (const row of overview.querySelectorAll("[data-exercises]")) {
    const solved = row.dataset.exercises.split(" ").filter((id) => saved.load(id)?.passed).length;
    row.querySelector("progress").value = solved;
    row.querySelector("b").textContent = solved;
    total += solved;
  }
  overview.querySelector(".progress-total b").textContent = total;
}

function download() {
  const entries = savedIds().map((id) => [id, saved.stored(id)]);
  if (!entries.length) return "Ingenting er lagret ennå.";
  const copy = { format: FORMAT, exercises: Object.fromEntries(entries) };
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(copy, null, 2))}`;
  link.download = `${FORMAT}.json`;
  link.click();
  return `Lastet ned ${count(entries.length)}.`;
}

function restore(text) {
  const copy = saved.attempt(() => JSON.parse(text));
  const entries = Object.entries(copy?.exercises ?? {});
  if (entries.some(([, record]) => record?.version > saved.VERSION)) {
    return "Kopien er fra en nyere utgave av kurset. Ingenting er endret.";
  }
  if (copy?.format !== FORMAT || !entries.every(([, record]) => saved.isRecord(record))) {
    return "Filen er ikke en kopi fra dette kurset, eller den er skadet. Ingenting er endret.";
  }
  const clashes = entries.filter(([id, { code }]) => (saved.load(id)?.code ?? code) !== code);
  const question = `Kopien erstatter koden din i ${count(clashes.length)}. Vil du fortsette?`;
  if (clashes.length && !confirm(question)) return "Ingenting er endret.";
  const failed = entries.filter(([id, { code, passed }]) => !saved.save(id, code, passed));
  update();
  return failed.length
    ? `Nettleseren fikk ikke lagret ${count(failed.length)} av ${entries.length}.`
    : `Hentet inn ${count(entries.length)}.`;
}

function deleteAll() {
  const ids = savedIds();
  if (!ids.length) return "Ingenting er lagret ennå.";
  if (!confirm(`Vil du slette koden og framgangen din i ${count(ids.length)}?`)) {
    return "Ingenting er endret.";
  }
  for (const id of ids) localStorage.removeItem(saved.PREFIX + id);
  update();
  return "Alt er slettet.";
}

onClick("download", () => say(download()));
onClick("delete", () => say(deleteAll()));
onClick("restore", () => picker.click());
picker.addEventListener("change", async () => {
  say(restore(await picker.files[0].text()));
  picker.value = "";
});
saved.watch(update);
update();
if (!saved.attempt(() => localStorage)) say("Nettleseren tillater ikke lagring på denne siden.");
