# For each factor, the smells of one file that show it, and how surely.
inefficient:
  await_in_loop: inferred
  query_in_loop: inferred
  lazy_relation: inferred
  map_filter: inferred
dead_code:
  unused_import: confirmed
  unused_variable: confirmed
  unreachable_code: confirmed
  commented_code: inferred
magic_value:
  magic_number: inferred
  hardcoded_address: inferred
