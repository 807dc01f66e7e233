// What the other scripts share, the colour switch, and the mark on the current page.
// The files of this folder are joined, in order of name, into site.js.
"use strict";

const rulebinder = (() => {
  const root = document.documentElement;
  const home = new URL(root.dataset.home ?? "./", location.href).href;
  const asked = new Map();
  const waiting = new Map();

  // A page opened from disk may not fetch, so data comes as a script that calls `loaded`.
  function load(name) {
    if (!asked.has(name)) {
      const promise = new Promise((resolve, reject) => {
        const script = document.createElement("script");
        waiting.set(name, resolve);
        script.src = `${home}${name}.js`;
        script.onerror = () => {
          asked.delete(name);
          reject(new Error(`${name}.js could not be loaded`));
        };
        document.head.append(script);
      });
      asked.set(name, promise);
    }
    return asked.get(name);
  }

  // The stat block of the rule at this address, or null. The compiler has escaped the pack's text in it.
  async function statBlock(url) {
    const previews = await load("previews").catch(() => ({}));
    const address = url.startsWith(home) ? url.slice(home.length) : "";
    if (!Object.hasOwn(previews, address)) return null;
    const holder = document.createElement("template");
    holder.innerHTML = previews[address];
    for (const link of holder.content.querySelectorAll("a:not([rel])")) link.href = home + link.getAttribute("href");
    return holder.content;
  }

  const ready = (work) => document.addEventListener("DOMContentLoaded", work);
  return { home, load, loaded: (name, value) => waiting.get(name)(value), statBlock, ready };
})();

{
  const root = document.documentElement;
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  // A browser may refuse storage. The choice then lasts for this page.
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };
  root.classList.add("scripted");
  root.dataset.theme = stored((store) => store.getItem("rulebinder-theme")) ?? "";

  const openTarget = () => document.querySelector("details:target")?.setAttribute("open", "");
  addEventListener("hashchange", openTarget);
  addEventListener("load", openTarget);

  rulebinder.ready(() => {
    const button = document.getElementById("theme");
    button?.setAttribute("aria-pressed", isDark());
    button?.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      button.setAttribute("aria-pressed", isDark());
      stored((store) => store.setItem("rulebinder-theme", root.dataset.theme));
    });

    const menu = document.getElementById("menu");
    const here = location.href.split(/[?#]/)[0];
    const section = document.querySelector(".trail .section")?.href;
    const current = [...(menu?.querySelectorAll("a") ?? [])].find((link) => link.href === here || link.href === section);
    current?.setAttribute("aria-current", current.href === here ? "page" : "true");
    if (current && current.offsetTop > menu.clientHeight - 60) menu.scrollTop = current.offsetTop - menu.clientHeight / 2;
  });
}
