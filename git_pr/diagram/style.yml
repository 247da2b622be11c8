# How the diagram looks, and how much it holds.

# Pale fills under dark text read the same on GitHub's light and dark themes.
palette:
  added:     {fill: "#dcfce7", stroke: "#16a34a", color: "#14532d"}
  modified:  {fill: "#fef3c7", stroke: "#d97706", color: "#78350f"}
  removed:   {fill: "#fee2e2", stroke: "#dc2626", color: "#7f1d1d"}
  external:  {fill: "#dbeafe", stroke: "#2563eb", color: "#1e3a8a"}
  datastore: {fill: "#ede9fe", stroke: "#7c3aed", color: "#4c1d95"}
  highlight: {fill: "#fce7f3", stroke: "#db2777", color: "#831843"}
  unchanged: {fill: "#f3f4f6", stroke: "#9ca3af", color: "#374151"}

# The other colours join the legend when they are used.
legend: [added, modified, removed, external, datastore]

# Mermaid 12's own layout is up to 65% wider. Its spacing and yellow boxes would dwarf the nodes.
layout:
  flowchart:
    layout: dagre
    look: classic
    flowchart: {nodeSpacing: 22, rankSpacing: 25, padding: 8, wrappingWidth: 320, minNodeWidth: 0}
  sequence:
    look: classic
    sequence: {mirrorActors: false, actorMargin: 20}
frame: "fill:none,stroke:#8b949e"

arrows:
  came: {line: "==>", colour: added}
  went: {line: "-.->", colour: removed}
  kept: {line: "-->"}

# A sequence diagram takes no colours.
markers: {added: 🟢, modified: 🟡, removed: 🔴, external: 🔵}

shapes:
  component: ["[", "]"]
  endpoint:  ["([", "])"]
  datastore: ["[(", ")]"]
  guard:     ["{", "}"]
  service:   ["{{", "}}"]
  event:     ["(((", ")))"]

# One rendition for each size, fullest first. The legend's nodes come on top. `boxes` are the
# files of a picture without arrows, and `neighbours` the unchanged nodes of one with them.
sizes:
  - {nodes: 12, edges: 12, boxes: 8, neighbours: 4, participants: 6, messages: 18}
  - {nodes: 4, edges: 4, boxes: 3, neighbours: 0, participants: 2, messages: 3}

# An arrow brings a node in while the picture has no more nodes than this, by how much it says.
room: {background: 4, nearby: 6, direct: 10, urgent: 12}

limits:
  width: 1080       # pixels, as estimated; GitHub shrinks a diagram to a column of about 830
  linked_files: 40  # the largest changed files, whose code is searched for arrows
  outnumbering: 8   # documents and settings are drawn beside code at this many to each file
  callers: 2        # unchanged ones
  islands: 3        # groups of nodes that no arrow joins
  arrows_out: 6     # of one node
  arrows_in: 3
  edges_weighed: 60
  label_width: 30   # characters of one line
  list_width: 30    # of a list in a node
  edge_list_width: 20
