// Shows the stat block of a linked rule, when the pointer rests on the link or the keyboard reaches it.

rulebinder.ready(() => {
  const main = document.getElementById("main");
  if (!main) return;
  const [DELAY, GAP, EDGE, TALLEST] = [220, 6, 12, 460];
  const peek = Object.assign(document.createElement("div"), { id: "peek", hidden: true, role: "tooltip" });
  document.body.append(peek);
  let wanted, shown, timer;

  function hide() {
    shown?.removeAttribute("aria-describedby");
    shown = null;
    peek.hidden = true;
  }

  // Below the link if it fits there, and otherwise on whichever side has more room.
  function place(link) {
    const lines = [...link.getClientRects()];
    const [first, last] = [lines[0], lines.at(-1)];
    const above = first.top - document.querySelector(".bar").offsetHeight - GAP - EDGE;
    const below = innerHeight - last.bottom - GAP - EDGE;
    Object.assign(peek.style, { maxHeight: `${TALLEST}px`, left: 0, top: 0 });
    const under = peek.offsetHeight <= below || below >= above;
    peek.style.maxHeight = `${Math.min(TALLEST, under ? below : above)}px`;
    const left = Math.min((under ? last : first).left, document.documentElement.clientWidth - peek.offsetWidth - EDGE);
    peek.style.left = `${scrollX + Math.max(EDGE, left)}px`;
    peek.style.top = `${scrollY + (under ? last.bottom + GAP : first.top - GAP - peek.offsetHeight)}px`;
  }

  async function show(link) {
    // A link in an SVG has no `href` string, and a stat block's own heading has nothing to add.
    const url = new URL(link.getAttribute("href"), location.href).href;
    const block = url === location.href.split("#")[0] || link.closest(".block h3") ? null : await rulebinder.statBlock(url);
    if (link !== wanted) return;
    hide();
    if (!block || !link.getClientRects().length) return;
    block.querySelectorAll("a").forEach((each) => (each.tabIndex = -1));
    peek.replaceChildren(block);
    peek.hidden = false;
    peek.scrollTop = 0;
    place((shown = link));
    link.setAttribute("aria-describedby", peek.id);
  }

  function want(link, delay = DELAY) {
    if (link === wanted) return;
    wanted = link;
    clearTimeout(timer);
    if (link !== shown) timer = setTimeout(() => (link ? show(link) : hide()), delay);
  }

  document.addEventListener("pointermove", ({ target, pointerType }) => {
    if (pointerType !== "touch") want(peek.contains(target) ? shown : target.closest("main a"));
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!peek.contains(target)) want(target.matches("main a:focus-visible") ? target : null, DELAY / 2);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") {
      clearTimeout(timer);
      hide();
    }
  });
  addEventListener("pagehide", () => want(null, 0));
});
