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

# Mermaid's own spacing and yellow boxes would dwarf the nodes in a pull request's narrow column.
layout:
  flowchart: {nodeSpacing: 25, rankSpacing: 30, padding: 8, wrappingWidth: 320}
  sequence: {mirrorActors: false, actorMargin: 20}
frame: "fill:none,stroke:#8b949e"

# A sequence diagram takes no colours.
markers: {added: 🟢, modified: 🟡, removed: 🔴, external: 🔵}

shapes:
  component: ["[", "]"]
  endpoint:  ["([", "])"]
  datastore: ["[(", ")]"]
  guard:     ["{", "}"]
  service:   ["{{", "}}"]
  event:     ["(((", ")))"]

# One rendition for each size, fullest first. The legend's nodes come on top.
sizes:
  - {nodes: 18, edges: 22, outside: 4, neighbours: 4, participants: 6, messages: 18}
  - {nodes: 10, edges: 12, outside: 2, neighbours: 2, participants: 4, messages: 8}
  - {nodes: 4, edges: 4, outside: 0, neighbours: 0, participants: 2, messages: 3}

# Unchanged code is added while the picture has fewer nodes than this, by how much it says.
room: {background: 5, nearby: 8, direct: 12, urgent: 18}

limits:
  close_up_files: 3   # a change this small is drawn symbol by symbol
  close_up_symbols: 8
  labelled_edges: 14  # beyond this many, their labels would hide them
  outnumbering: 8     # documents and settings are drawn beside code at this many to each file
  unlinked_nodes: 8   # files with no edge at all are folded into this many
  minor_weight: 0.2   # when folding: of a stylesheet, a template or a removed file
  edges_per_neighbour: 2
  sparse_messages: 5  # a shorter sequence is filled with calls that the branch did not touch
  label_width: 40     # characters of one name
  list_width: 30      # of a list in a node
  edge_list_width: 20
  linked_files: 150   # the largest changed files, whose code is searched for edges
