"use strict";
// The page is whole without this. It draws the diagrams, and moves about by keyboard.
const all = (selector) => [...document.querySelectorAll(selector)];
const dark = matchMedia("(prefers-color-scheme: dark)");
const figures = all("figure.diagram");
let drawings = 0;

function explain(figure, text) {
  figure.classList.remove("drawn");
  figure.querySelector(":scope > figcaption").textContent = text;
}

function giveUp() {
  for (const figure of figures) {
    explain(figure, `The diagram is missing: ${document.body.dataset.noMermaid}`);
  }
}

// A diagram is shrunk to fit, as on a forge, and can then be too small to read.
function offerZoom(canvas) {
  const picture = canvas.querySelector("svg");
  const { width } = picture.viewBox.baseVal;
  const button = Object.assign(document.createElement("button"), { textContent: "Enlarge" });
  button.addEventListener("click", () => {
    picture.style.minWidth = picture.style.minWidth ? "" : `${width * 0.85}px`;
    button.textContent = picture.style.minWidth ? "Fit" : "Enlarge";
  });
  new ResizeObserver(() => (button.hidden = canvas.clientWidth >= width * 0.8)).observe(canvas);
  canvas.after(button);
}

async function draw() {
  if (!window.mermaid?.render) return giveUp();
  const fixed = {
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    maxTextSize: 50000,
    maxEdges: 500,
    theme: dark.matches ? "dark" : "neutral",
    themeCSS: "",
    themeVariables: dark.matches ? { edgeLabelBackground: "#262c36", noteTextColor: "#e6ebf1" } : {},
    fontFamily: getComputedStyle(document.body).fontFamily,
    altFontFamily: "",
    dompurifyConfig: { ALLOWED_TAGS: ["b", "br", "em", "i", "p", "span", "strong"], ALLOWED_ATTR: [] },
  };
  // A diagram's own directives can change none of these.
  mermaid.initialize({ ...fixed, secure: ["secure", ...Object.keys(fixed)] });
  for (const figure of figures) {
    figure.querySelectorAll(":scope > :is(.canvas, button)").forEach((old) => old.remove());
    try {
      const source = figure.querySelector("pre").textContent;
      const { svg } = await mermaid.render(`diagram-${drawings++}`, source);
      const canvas = Object.assign(document.createElement("div"), { className: "canvas", tabIndex: 0 });
      canvas.innerHTML = svg;
      figure.prepend(canvas);
      offerZoom(canvas);
      figure.classList.add("drawn");
    } catch (error) {
      explain(figure, `The diagram is missing: Mermaid could not draw it. ${error.message ?? error}`);
    }
  }
}

if (figures.length) {
  let queue = Promise.resolve();
  const redraw = () => (queue = queue.then(draw));
  for (const figure of figures) explain(figure, "Waiting for Mermaid, which draws the diagram…");
  for (const type of ["load", "error"]) {
    document.addEventListener(type, (event) => event.target.tagName === "SCRIPT" && redraw(), true);
  }
  addEventListener("DOMContentLoaded", () => document.querySelector("script[src]") || redraw());
  dark.addEventListener("change", redraw);
}

function visit(element, unfolds) {
  const first = unfolds ? element : element.parentElement;
  for (let each = first; each; each = each.parentElement) {
    if (each.tagName === "DETAILS") each.open = true;
  }
  const handle = element.querySelector(":scope > summary") ?? element;
  if (handle === element) element.tabIndex = -1;
  element.scrollIntoView();
  handle.focus({ preventScroll: true });
}

// From what has the focus, if that is in sight; otherwise from the top of the window.
function step(selector, isForward) {
  const stops = all(selector);
  const focused = document.activeElement;
  const { top, bottom } = focused.getBoundingClientRect();
  const isInSight = focused.matches("main *") && bottom > 0 && top < innerHeight;
  const isAfter = (stop) =>
    isInSight
      ? focused.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING
      : stop.getBoundingClientRect().top >= 0;
  const next = isForward
    ? stops.find(isAfter)
    : stops.findLast((stop) => !isAfter(stop) && !(isInSight && stop.contains(focused)));
  if (next) visit(next, false);
}

addEventListener("keydown", (event) => {
  const selector = { j: ".stop", k: ".stop", n: ".urgent", p: ".urgent" }[event.key];
  if (selector && !(event.ctrlKey || event.metaKey || event.altKey)) {
    step(selector, "jn".includes(event.key));
  }
});

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const target = link && document.getElementById(link.getAttribute("href").slice(1));
  if (target) setTimeout(visit, 0, target, true);
});

if (matchMedia("(max-width: 60rem)").matches) {
  for (const list of all(".side details")) list.open = false;
}
