// What every page does: keeps its state in its address, opens the fold that a link leads into, labels its tables.

const ASSETS = document.currentScript.src;
const loading = new Map();

// Resolves to the script's element, once it has run.
function load(name) {
  if (!loading.has(name)) {
    const script = Object.assign(document.createElement("script"), { src: new URL(name, ASSETS) });
    const loaded = new Promise((resolve, reject) => {
      script.onload = () => resolve(script);
      script.onerror = () => {
        loading.delete(name);
        reject(new Error(`${name} could not be loaded`));
      };
    });
    loading.set(name, loaded);
    document.head.append(script);
  }
  return loading.get(name);
}

function recalled(key) {
  return new URLSearchParams(location.search).get(key) ?? "";
}

// After a link within the page, Back and Forward change the address without loading anything.
function followAddress(recall) {
  addEventListener("popstate", recall);
  recall();
}

// The state is in the query, which leaves the fragment to anchors. An empty value removes its key.
function remember(state, hash = "") {
  const url = new URL(location);
  for (const [key, value] of Object.entries(state)) {
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  url.hash = hash;
  history.replaceState(null, "", url);
  carryState();
}

// A switch leads to the same lists with other rows, so all their state but the page number goes along.
function carryState() {
  const kept = [...new URLSearchParams(location.search)].filter(([key]) => !key.endsWith(".page"));
  for (const link of document.querySelectorAll(".switch a")) link.search = new URLSearchParams(kept);
}

function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function revealTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest("details:not([open])")) return;
  unfold(target);
  target.scrollIntoView();
}

// On a phone a row becomes a card, in which each cell shows its column's label.
function labelCells(table) {
  const headers = [...table.tHead.rows[0].cells];
  for (const row of table.tBodies[0].rows) {
    for (const cell of row.cells) {
      const header = headers[cell.cellIndex];
      cell.dataset.label = header.textContent.trim();
      if (cell.matches(".num")) header.classList.add("num");
    }
  }
}

// A table that scrolls sideways must be within the keyboard's reach. One that fits should cost no Tab stop.
const overflows = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});

function enablePanels(select) {
  const panels = select.closest("section").querySelectorAll("[data-panel]");
  const key = select.name || "panel";
  const show = () => panels.forEach((panel, index) => (panel.hidden = index !== select.selectedIndex));
  select.addEventListener("change", () => {
    remember({ [key]: select.selectedIndex > 0 && select.value });
    show();
  });
  followAddress(() => {
    select.selectedIndex = Math.max(0, [...select.options].findIndex((option) => option.value === recalled(key)));
    show();
  });
}

document.querySelectorAll("table").forEach(labelCells);
document.querySelectorAll(".table").forEach((table) => overflows.observe(table));
document.querySelectorAll("select[data-panels]").forEach(enablePanels);
addEventListener("hashchange", revealTarget);
followAddress(carryState);
revealTarget();
