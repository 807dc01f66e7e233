// The search box: a combobox whose chosen result shows its stat block alongside.

rulebinder.ready(() => {
  const [query, found, results, tally, glance] = ["query", "found", "results", "tally", "glance"].map((id) => document.getElementById(id));
  if (!query) return;
  const MOST = 40;
  let matcher, searching;
  let chosen = 0;

  const prepare = () => (matcher ??= rulebinder.load("entries").then(rulebinder.matcher));
  const options = () => results.querySelectorAll("a");

  function show(open) {
    found.hidden = !open;
    query.setAttribute("aria-expanded", open);
    if (!open) query.removeAttribute("aria-activedescendant");
  }

  function element(tag, text, attributes = {}) {
    const made = document.createElement(tag);
    made.textContent = text;
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }

  function row({ entry, formerly }, number) {
    const link = element("a", "", { href: rulebinder.home + entry.href, id: `result-${number}`, role: "option", tabindex: -1 });
    link.append(element("b", entry.title), element("small", entry.kind));
    link.append(element("span", `${formerly ? `Also known as ${formerly}. ` : ""}${entry.summary ?? ""}`));
    link.addEventListener("mousemove", () => number !== chosen && choose(number));
    const item = element("li", "", { role: "none" });
    item.append(link);
    return item;
  }

  async function choose(number) {
    const link = options()[(chosen = number)];
    options().forEach((each) => each.setAttribute("aria-selected", each === link));
    if (link) query.setAttribute("aria-activedescendant", link.id);
    else query.removeAttribute("aria-activedescendant");
    const block = link && glance.offsetParent ? await rulebinder.statBlock(link.href) : null;
    if (options()[chosen] === link) glance.replaceChildren(block ?? "");
    glance.scrollTop = 0;
  }

  async function search() {
    let matches = [];
    try {
      matches = (await prepare())(query.value);
      tally.textContent = matches.length > MOST ? `The best ${MOST} of ${matches.length}` : matches.length ? `${matches.length} found` : "Nothing found";
    } catch {
      matcher = null;
      tally.textContent = "The search index could not be loaded.";
    }
    results.replaceChildren(...matches.slice(0, MOST).map(row));
    show(query.value.trim() !== "");
    results.parentElement.scrollTop = 0;
    choose(0);
  }

  for (const event of ["focus", "input"]) query.addEventListener(event, () => (searching = search()));
  if (document.activeElement === query) searching = search(); // The reader was quicker than the page.
  query.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options().length) {
      event.preventDefault();
      show(true);
      choose((chosen + step + options().length) % options().length);
      options()[chosen].scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      await searching;
      if (!found.hidden) options()[chosen]?.click();
    }
  });

  const box = query.parentElement;
  document.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    if (event.target !== query && (command ? event.key === "k" : event.key === "/")) {
      event.preventDefault();
      query.focus();
      query.select();
    } else if (event.key === "Escape" && box.contains(event.target)) {
      query.value = "";
      if (found.hidden) query.blur();
      else query.focus();
      show(false);
    }
  });
  for (const name of ["pointerdown", "focusin"]) document.addEventListener(name, (event) => box.contains(event.target) || show(false));
  results.addEventListener("click", () => show(false));
});
