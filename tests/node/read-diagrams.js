// Reads one diagram a line, as a JSON string, and prints what the real Mermaid makes of it.
import { createInterface } from "node:readline";
import { JSDOM } from "jsdom";

// Mermaid cleans labels with DOMPurify, which must find a window as it loads.
const { window } = new JSDOM("");
Object.assign(globalThis, { window, document: window.document });
const { default: mermaid } = await import("mermaid");

// Mermaid keeps `#35;` as a placeholder until it writes the label out as HTML.
function shown(label) {
  const element = window.document.createElement("div");
  element.innerHTML = label
    .replace(/ﬂ°°(\d+)¶ß/g, "&#$1;")
    .replace(/<br\s*\/?>/g, "\n");
  return element.textContent;
}

function flowchart(db) {
  const groups = db.getSubGraphs();
  return {
    nodes: [...db.getVertices().values()].map((node) => ({
      id: node.id,
      label: shown(node.text),
      shape: node.type,
      colour: node.classes[0],
      group: groups.find((group) => group.nodes.includes(node.id))?.id,
    })),
    edges: db.getEdges().map((edge) => ({
      start: edge.start,
      end: edge.end,
      label: shown(edge.text),
      stroke: edge.stroke,
    })),
  };
}

function sequence(db) {
  const strokes = { [db.LINETYPE.NOTE]: "note", [db.LINETYPE.DOTTED_CROSS]: "dotted" };
  return {
    nodes: [...db.getActors()].map(([id, actor]) => ({ id, label: shown(actor.description) })),
    edges: db.getMessages().map((message) => ({
      start: message.from,
      end: message.to,
      label: shown(message.message),
      stroke: strokes[message.type] ?? "normal",
    })),
  };
}

async function read(source) {
  try {
    const { diagramType } = await mermaid.parse(source);
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(source);
    return diagramType === "sequence" ? sequence(db) : flowchart(db);
  } catch (error) {
    return { error: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await read(JSON.parse(line))));
}
