/** @file Starts the page: shows one section at a time, and lets a chart be saved. */
import { make } from "./dom.js";
import { Viewer } from "./viewer.js";

/** @type {Map<Element, Viewer>} */
const viewers = new Map();

/** @param {ParentNode} scope */
function startViewer(scope) {
  const root = scope.querySelector(".viewer");
  if (root instanceof HTMLElement && !viewers.has(root)) {
    viewers.set(root, new Viewer(root));
  }
}

/** @param {Element} target A section or a part, which starts with its heading. */
function linkTo(target) {
  const title = target.firstElementChild?.textContent || "Untitled";
  return make("a", { href: `#${target.id}`, title, dir: "auto" }, title);
}

/**
 * The address names the section and the part, so links and the Back button work.
 * @param {HTMLElement[]} sections
 */
function startNavigation(sections) {
  const corpora = make("div", { className: "corpora" });
  const parts = make("div", { className: "parts" });
  document.querySelector("main")?.before(make("nav", { ariaLabel: "Sections" }, corpora, parts));
  corpora.append(...sections.map(linkTo));

  const show = () => {
    const target = document.getElementById(location.hash.slice(1));
    const current = target?.closest("section") ?? sections[0];
    sections.forEach((section, index) => {
      section.classList.toggle("away", section !== current);
      corpora.children[index].ariaCurrent = String(section === current);
    });
    parts.replaceChildren(...[...current.querySelectorAll(".part")].map(linkTo));
    startViewer(current);
    target?.scrollIntoView();
  };
  addEventListener("hashchange", show);
  show();
}

/** @param {Element} svg */
function offerToSave(svg) {
  const button = make("button", { className: "save" }, "Save as SVG");
  button.addEventListener("click", () => {
    const file = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
    const href = URL.createObjectURL(file);
    make("a", { href, download: `${svg.ariaLabel || "chart"}.svg` }).click();
  });
  svg.before(button);
}

document.querySelectorAll(".chart svg").forEach(offerToSave);
if (document.querySelector("section")) {
  startNavigation([...document.querySelectorAll("section")]);
} else {
  startViewer(document);
}
