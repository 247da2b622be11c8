# TypeScript's rules, with these added.
extends: typescript
strings: [jsx_text]
calls:
  jsx_opening_element: {callee: name, only: '^[A-Z]'}
  jsx_self_closing_element: {callee: name, only: '^[A-Z]'}
markup: [jsx_attribute]
