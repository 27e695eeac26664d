// Searching, filtering, sorting and paging, on the model that lists.py writes.
// The only HTML that is parsed here is that of rows, which the templates escaped like the rest of the page.

const SPELLING = new RegExp([...SAME_SPELLINGS.keys()].filter((key) => [...key].length > 1).concat("\\p{Script=Han}").join("|"), "gu");

// Width, case, spaces, variant kanji and the choice of kana make no difference to a search.
function folded(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Variation_Selector}]/gu, "")
    .replace(SPELLING, (spelling) => SAME_SPELLINGS.get(spelling) ?? spelling)
    .replaceAll("ヶ", "ケ")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/(.)々/gu, "$1$1")
    .replaceAll("っ", "つ");
}

// The places of the rows that pass the search and the filters.
function matching(model, state) {
  const words = (state.q ?? "").split(/\s+/).map(folded).filter(Boolean);
  const tests = words.map((word) => (place) => model.find[place].some((text) => foldedText(model, text).includes(word)));
  for (const [field, values] of Object.entries(model.filters)) {
    const [chosen, from, to] = [state[field], state[`${field}.from`], state[`${field}.to`]];
    const require = (test) => tests.push((place) => values[place].some((text) => test(model.texts[text])));
    if (chosen) require((value) => value === chosen);
    if (from) require((day) => day >= from);
    if (to) require((day) => day.slice(0, to.length) <= to);
  }
  return [...model.find.keys()].filter((place) => tests.every((test) => test(place)));
}

function foldedText(model, text) {
  return ((model.folded ??= [])[text] ??= folded(model.texts[text]));
}

// In both directions, thin rows follow the others and rows without a value come last: no evidence is not a low score.
function sorted(model, places, field, isDescending) {
  const { keys, thin } = model.sorts[field];
  const isThin = new Set(thin);
  const tier = (place) => (keys[place] === null ? 2 : Number(isThin.has(place)));
  const collator = new Intl.Collator("ja", { numeric: true });
  const compare = (a, b) => (Array.isArray(a) ? collator.compare(model.texts[a[0]], model.texts[b[0]]) : a - b);
  return places.sort((a, b) => tier(a) - tier(b) || (isDescending ? -1 : 1) * compare(keys[a], keys[b]));
}

// Rows that are called just what was typed come first, then those whose name holds it.
function byRelevance(model, places, query) {
  const typed = folded(query);
  const distance = (place) => {
    const texts = model.find[place].map((text) => foldedText(model, text));
    return [texts[0] === typed, texts.includes(typed), texts[0]?.startsWith(typed), texts[0]?.includes(typed), true].indexOf(true);
  };
  const distances = new Map(places.map((place) => [place, distance(place)]));
  return places.sort((a, b) => distances.get(a) - distances.get(b));
}

class List {
  constructor(element) {
    this.element = element;
    this.body = element.querySelector("[data-rows-here]");
    this.firstRows = [...this.body.children];
    this.size = Number(element.dataset.size);
    this.given = JSON.parse(element.dataset.list);
    const own = (selector) => [...element.querySelectorAll(selector)].filter((part) => !this.body.contains(part));
    this.fields = own(".controls [name]");
    this.sorts = own("[data-sort]");
    [this.output] = own("output");
    [this.pager] = own(".pager");

    const keys = [...this.fields.map((field) => field.name), "sort", "page"];
    this.state = Object.fromEntries(keys.map((key) => [key, ""]));
    this.listen();
    followAddress(() => this.recall());
  }

  recall() {
    const before = JSON.stringify(this.state);
    for (const key in this.state) this.state[key] = recalled(`${this.element.id}.${key}`);
    if (JSON.stringify(this.state) === before) return;
    unfold(this.element);
    this.fillFields();
    this.show();
  }

  // A long list's rows are loaded only when a reader reaches for them.
  async model() {
    return this.given.script ? (await load(this.given.script)).model : this.given;
  }

  listen() {
    for (const field of this.fields) {
      field.addEventListener("focus", () => this.model(), { once: true });
      field.addEventListener("input", () => this.change({ [field.name]: field.value }));
    }
    for (const header of this.sorts) {
      header.querySelector("button").addEventListener("click", () => this.sortBy(header.dataset.sort));
    }
    this.pager?.querySelector("input").addEventListener("change", ({ target }) => this.turnTo(target.value));
    for (const button of this.pager?.querySelectorAll("button") ?? []) {
      button.addEventListener("click", async () => {
        if (button.ariaDisabled === "true") return;
        await this.turnTo(button.value === "all" ? "all" : (this.page ?? 1) + Number(button.value));
        this.element.focus({ preventScroll: true });
        this.element.scrollIntoView();
      });
    }
  }

  // A value that this list lacks stays chosen and matches nothing, or all rows would pass for its rows.
  fillFields() {
    for (const field of this.fields) {
      if (field.type === "date" && !/^\d{4,6}-\d\d-\d\d$/.test(this.state[field.name])) this.state[field.name] = "";
      const value = this.state[field.name];
      if (field.options && ![...field.options].some((option) => option.value === value)) field.add(new Option(value, value));
      field.value = value;
    }
  }

  change(state, hash) {
    Object.assign(this.state, { page: this.state.page === "all" ? "all" : "" }, state);
    const named = Object.entries(this.state).map(([key, value]) => [`${this.element.id}.${key}`, value]);
    remember(Object.fromEntries(named), hash);
    return this.show();
  }

  turnTo(page, hash) {
    return this.change({ page: String(page) === "1" ? "" : String(page) }, hash);
  }

  // A third click brings back the order in which the list came.
  async sortBy(field) {
    const isNumeric = (await this.model()).sorts[field].keys.some((key) => typeof key === "number");
    const turns = isNumeric ? [`-${field}`, field, ""] : [field, `-${field}`, ""];
    this.change({ sort: turns[(turns.indexOf(this.state.sort) + 1) % turns.length] });
  }

  places(model) {
    const { q, sort } = this.state;
    if ("suggests" in this.element.dataset) return q.trim() ? byRelevance(model, matching(model, this.state), q) : null;
    const field = sort.replace(/^-/, "");
    const places = matching(model, this.state);
    return Object.hasOwn(model.sorts, field) ? sorted(model, places, field, sort !== field) : places;
  }

  row(model, place) {
    if (place < this.firstRows.length) return this.firstRows[place];
    const template = document.createElement("template");
    template.innerHTML = model.html[place - this.firstRows.length].map((text) => model.texts[text]).join("");
    return template.content.firstElementChild;
  }

  async show() {
    this.element.ariaBusy = "true";
    const model = await this.model().catch((error) => {
      this.output.textContent = WORDS.failed;
      throw error;
    });
    const places = this.places(model);
    const count = places?.length ?? 0;
    const size = this.state.page === "all" ? Math.max(count, 1) : this.size;
    const last = Math.max(1, Math.ceil(count / size));
    this.page = Math.min(last, Math.max(1, parseInt(this.state.page) || 1));
    const rows = document.createDocumentFragment();
    for (const place of places?.slice((this.page - 1) * size, this.page * size) ?? []) rows.append(this.row(model, place));
    this.body.replaceChildren(rows);
    if (this.body.matches("tbody")) labelCells(this.body.parentElement);
    this.output.textContent = places ? (count ? WORDS.count : WORDS.none).replace("#", count.toLocaleString("en")) : "";
    this.showOrder();
    this.showPager(last);
    this.element.ariaBusy = null;
  }

  showOrder() {
    for (const header of this.sorts) {
      const order = ["ascending", "descending"][[header.dataset.sort, `-${header.dataset.sort}`].indexOf(this.state.sort)];
      if (order) header.dataset.order = order;
      else delete header.dataset.order;
      if (header.matches("th")) header.ariaSort = order ?? null;
      else header.querySelector("button").ariaPressed = String(Boolean(order));
    }
  }

  showPager(last) {
    if (!this.pager) return;
    const [previous, next] = this.pager.querySelectorAll("button");
    this.pager.hidden = last === 1;
    previous.ariaDisabled = String(this.page === 1);
    next.ariaDisabled = String(this.page === last);
    Object.assign(this.pager.querySelector("input"), { value: this.page, max: last });
    this.pager.querySelector("span").textContent = last;
  }

  // Turns to the row that the address names, wherever in the list it is.
  async reveal(id) {
    const model = await this.model();
    const place = model.anchors.findIndex(([text]) => model.texts[text] === id);
    if (place < 0) return;
    if (!this.places(model).includes(place)) {
      for (const field of this.fields) field.value = this.state[field.name] = "";
    }
    await this.turnTo(Math.floor(this.places(model).indexOf(place) / this.size) + 1, id);
    const row = document.getElementById(id);
    row.classList.add("target");
    unfold(row);
    row.scrollIntoView();
  }
}

const lists = [...document.querySelectorAll("[data-list]")].map((element) => new List(element));

function revealRow() {
  const id = location.hash.slice(1);
  const target = document.getElementById(id);
  for (const list of lists) {
    if (id && "anchored" in list.element.dataset && (!target || list.body.contains(target))) list.reveal(id);
  }
}

addEventListener("hashchange", revealRow);
revealRow();
