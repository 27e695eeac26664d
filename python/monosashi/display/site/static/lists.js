// Searching, filtering and sorting. Rows are only hidden and moved: no text of the data is ever parsed as HTML.
"use strict";

// A page that lists people gives each variant kanji, followed by its common form.
const kanjiPairs = document.querySelector("meta[name=kanji-pairs]")?.content.match(/../gu) ?? [];
const commonKanji = new Map(kanjiPairs.map((pair) => [...pair]));

// Width, case, spaces, variant kanji and the choice of kana make no difference to a search.
function folded(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Variation_Selector}]/gu, "")
    .replace(/\p{Script=Han}/gu, (kanji) => commonKanji.get(kanji) ?? kanji)
    .replaceAll("ヶ", "ケ")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/(.)々/gu, "$1$1")
    .replaceAll("っ", "つ");
}

function enableSearch(list) {
  const search = list.querySelector("input[type=search]");
  const filters = [...list.querySelectorAll("select[data-filter]")];
  const rows = [...list.querySelectorAll("[data-row]")];
  const texts = rows.map((row) => folded(row.textContent + row.dataset.row));
  const limit = Number(list.dataset.suggest ?? Infinity);
  const apply = () => {
    const words = search.value.split(/\s+/).map(folded).filter(Boolean);
    const isIdle = limit < Infinity && words.length === 0;
    const chosen = filters.filter((filter) => filter.selectedIndex > 0);
    let count = 0;
    rows.forEach((row, index) => {
      const isMatch =
        !isIdle &&
        words.every((word) => texts[index].includes(word)) &&
        chosen.every((filter) => row.getAttribute(`data-${filter.dataset.filter}`) === filter.value);
      count += isMatch;
      row.hidden = !isMatch || count > limit;
    });
    const output = list.querySelector("output");
    const message = count === 0 ? output.dataset.none : count > limit ? output.dataset.many : output.dataset.some;
    output.textContent = isIdle ? "" : message.replace("#", count.toLocaleString("en"));
  };
  list.querySelector(".controls").addEventListener("input", apply);
  addEventListener("pageshow", apply); // by then, going back has refilled the controls
}

// Another session is another page. The search and the filters travel with it.
function enableJump(select) {
  const fields = [...select.closest(".controls").querySelectorAll("[name]")];
  const carried = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) {
    field.value = carried.get(field.name) ?? field.value;
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
  select.addEventListener("change", () => {
    const page = select.value;
    select.value = select.querySelector("[selected]").value;
    location.href = `${page}#${new URLSearchParams(fields.map((field) => [field.name, field.value]))}`;
  });
}

// Cells without a value come last in both directions: no evidence is not a low score.
function sortBy(table, header) {
  const body = table.tBodies[0];
  const cells = [...body.rows].map((row) => row.cells[header.cellIndex]);
  const isNumeric = cells.some((cell) => "value" in cell.dataset);
  const before = header.getAttribute("aria-sort");
  const isDescending = before ? before === "ascending" : isNumeric;
  const collator = new Intl.Collator("ja", { numeric: true });
  const keyed = cells.map((cell) => ({
    row: cell.parentElement,
    key: isNumeric ? cell.dataset.value : (cell.dataset.key ?? cell.textContent.trim()),
  }));
  const compare = isNumeric ? (a, b) => a - b : collator.compare;
  keyed.sort((a, b) => !a.key - !b.key || (isDescending ? -1 : 1) * compare(a.key, b.key));
  body.append(...keyed.map(({ row }) => row));
  for (const other of header.parentElement.cells) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
}

function enableTable(table) {
  const headers = [...table.tHead.rows[0].cells];
  const labels = headers.map((header) => header.textContent.trim());
  for (const row of table.tBodies[0].rows) {
    labels.forEach((label, index) => (row.cells[index].dataset.label = label));
  }
  for (const header of headers) {
    header.classList.toggle("num", table.tBodies[0].rows[0].cells[header.cellIndex].matches(".num"));
    header.querySelector("button")?.addEventListener("click", () => sortBy(table, header));
  }
}

function enablePanels(select) {
  const panels = select.closest("section").querySelectorAll("[data-panel]");
  const show = () => panels.forEach((panel, index) => (panel.hidden = index !== select.selectedIndex));
  select.addEventListener("change", show);
  addEventListener("pageshow", show);
}

document.querySelectorAll("table").forEach(enableTable);
document.querySelectorAll("select[data-jump]").forEach(enableJump);
document.querySelectorAll("select[data-panels]").forEach(enablePanels);
document.querySelectorAll("[data-searchable]").forEach(enableSearch);
