# TypeScript's rules, with these added.
strings: [jsx_text]
calls:
  jsx_opening_element: {callee: name, arguments: '', only: '^[A-Z]'}
  jsx_self_closing_element: {callee: name, arguments: '', only: '^[A-Z]'}
shapes:
  wrappers: [jsx_expression]
  ignored: [jsx_closing_element]
  collections: [jsx_element]
  pairs:
    jsx_attribute: {name: "0"}
markup: [jsx_attribute]
