"use strict";
// The page is whole without this script. It only hides, moves and opens what is there, and writes no markup.
(() => {
  const form = document.getElementById("filters");
  if (!form) return;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const [rows, shown, none, unfold] = ["rows", "shown", "none", "unfold"].map((id) => document.getElementById(id));
  const tasks = all(".task");
  const headings = all("[data-sort]");
  const fields = all("[name]", form);
  const collator = new Intl.Collator("en", { numeric: true });
  const USUAL = "status";
  let order = USUAL; // a column's key, with a minus before it to descend

  const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);
  const visible = () => tasks.filter((task) => !task.hidden);

  function setField(field, value) {
    if (field.type === "checkbox") field.checked = value === field.value;
    else field.value = value;
    if (field.selectedIndex < 0) field.value = "";
  }

  function filter() {
    const { q, ...facets } = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
    const words = q.toLowerCase().split(/\s+/);
    for (const task of tasks) {
      const hasWords = words.every((word) => task.dataset.words.includes(word));
      task.hidden = !hasWords || Object.entries(facets).some(([name, value]) => value && task.dataset[name] !== value);
    }
    const count = visible().length;
    const total = `${tasks.length} task${tasks.length === 1 ? "" : "s"}`;
    shown.textContent = count === tasks.length ? total : `${count} of ${total}`;
    none.hidden = count > 0;
    nameUnfold();
  }

  function sort() {
    const key = order.replace(/^-/, "");
    const sign = order === key ? 1 : -1;
    const heading = headings.find((each) => each.dataset.sort === key);
    const compare = heading.dataset.kind === "number" ? (a, b) => a - b : collator.compare;
    const read = (task, name) => task.querySelector(`[data-key="${name}"]`).dataset.value;
    const keyed = tasks.map((task) => ({ task, value: read(task, key), name: read(task, "name") }));
    // A task with no value comes last in both directions.
    keyed.sort((a, b) => !a.value - !b.value || sign * compare(a.value, b.value) || collator.compare(a.name, b.name));
    if (keyed.some(({ task }, place) => rows.children[place] !== task)) rows.append(...keyed.map(({ task }) => task));
    for (const each of headings) {
      const direction = each !== heading ? "" : sign > 0 ? "ascending" : "descending";
      each.dataset.direction = direction;
      each.setAttribute("aria-label", `Sort by ${each.textContent}${direction && `, now ${direction}`}`);
    }
  }

  // The address holds the view, so that it can be reloaded and passed on.
  function remember() {
    const chosen = [...fields.map((field) => [field.name, valueOf(field)]), ["sort", order === USUAL ? "" : order]];
    const address = new URL(location.href);
    address.search = new URLSearchParams(chosen.filter(([, value]) => value));
    address.hash = "";
    try {
      history.replaceState(null, "", address);
    } catch {
      // A sandboxed frame may not change its address.
    }
  }

  function choose(values) {
    for (const field of fields) setField(field, values.get(field.name) ?? "");
    filter();
  }

  function nameUnfold() {
    unfold.textContent = visible().some((task) => task.open) ? "Close all" : "Open all";
  }

  // A link to a task wins over a filter that hides it.
  function reveal(hash) {
    const task = document.getElementById(hash.slice(1))?.closest(".task");
    if (!task) return;
    if (task.hidden) choose(new Map());
    task.open = true;
    task.scrollIntoView();
    task.firstElementChild.focus({ preventScroll: true });
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => (filter(), remember()));
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    order = USUAL;
    choose(new Map());
    sort();
    remember();
  });
  unfold.addEventListener("click", () => {
    const open = !visible().some((task) => task.open);
    for (const task of open ? visible() : tasks) task.open = open;
  });
  rows.addEventListener("toggle", nameUnfold, true);
  for (const heading of headings) {
    heading.disabled = false;
    heading.addEventListener("click", () => {
      const key = heading.dataset.sort;
      const [first, second] = heading.dataset.kind === "number" ? [`-${key}`, key] : [key, `-${key}`];
      order = order === first ? second : first;
      sort();
      remember();
    });
  }
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (link?.dataset.facet) {
      choose(new Map([[link.dataset.facet, link.dataset.choice]]));
      remember();
    } else if (link?.hash === location.hash) {
      setTimeout(() => reveal(link.hash)); // no hashchange will come
    }
  });
  addEventListener("hashchange", () => reveal(location.hash));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("[type=search], select")) return;
    event.preventDefault();
    form.elements.q.focus();
  });

  // Pointing at a step picks out its arrows and its neighbours.
  for (const graph of all(".graph")) {
    const trace = (step) => {
      const near = new Set([step]);
      for (const arrow of all("[data-from]", graph)) {
        const ends = [arrow.dataset.from, arrow.dataset.to];
        if (arrow.classList.toggle("near", ends.includes(step))) ends.forEach((end) => near.add(end));
      }
      for (const box of all(".step", graph)) box.classList.toggle("near", near.has(box.dataset.step));
      graph.classList.toggle("tracing", Boolean(step));
    };
    graph.addEventListener("pointerover", ({ target }) => trace(target.closest(".step")?.dataset.step));
    graph.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || trace());
  }

  const asked = new URLSearchParams(location.search);
  if (headings.some((each) => each.dataset.sort === asked.get("sort")?.replace(/^-/, ""))) order = asked.get("sort");
  form.hidden = false;
  choose(asked);
  sort();
  reveal(location.hash);
})();
