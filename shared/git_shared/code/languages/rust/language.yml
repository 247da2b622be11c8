# The keys are explained in git_shared/code/language.py.
comments: {any: [{kind: line_comment}, {kind: block_comment}]}
strings: [string_content, escape_sequence]
tests:
  any: [{kind: mod_item}, {kind: function_item}]
  follows:
    kind: attribute_item
    regex: '^#\[(cfg\((all\()?test\b|(\w+::)?test\b|bench\b)'
    stopBy: {not: {kind: attribute_item}}

shapes:
  blocks: [block, declaration_list, match_block, field_declaration_list]
  quoted: [string_literal, raw_string_literal]
  literals: [boolean_literal, char_literal]
  wrappers: [parenthesized_expression, expression_statement, match_pattern]
  collections: [array_expression, field_initializer_list, enum_variant_list]
  pairs:
    field_initializer: {name: field}
  assignments:
    let_declaration: {name: pattern, value: value, declares: true}
    const_item: {name: name, value: value}
    static_item: {name: name, value: value}
    assignment_expression: {name: left}
    compound_assignment_expr: {name: left}
  typed: {parameter: type, field_declaration: type, let_declaration: type}
  binders: {for_expression: pattern, let_condition: pattern, match_arm: pattern, closure_expression: parameters, parameter: pattern}
flow:
  branches: [if_expression]
  otherwise: [else_clause]
  loops: [for_expression, while_expression, loop_expression]
  switches: [match_expression]
  cases: [match_arm]
  exits: [return_expression, break_expression, continue_expression]
  throwing: '^(?:panic|unreachable|todo|unimplemented|(?:anyhow\.)?bail|(?:std::)?process\.exit)$'
  asserting: '^(?:assert|ensure)$'
  failure: '^Err\('
  returns_last_value: true

definitions:
  - {kind: function_item, is: function}
  - {kind: function_signature_item, is: function}
  - {kind: struct_item, is: class, members: body}
  - {kind: union_item, is: class}
  - {kind: trait_item, is: interface}
  - {kind: enum_item, is: type}
  - {kind: type_item, is: type}
  - {kind: const_item, is: constant}
  - {kind: static_item, is: constant}
  - {kind: impl_item, is: extension, name: type}
closures: [closure_expression]
returns: return_type
signature: "{call} -> {returns}"
decorators: [attribute_item]
member: '(?:pub(?:\(\w+\))? )?(?P<name>\w+):'
public_member: 'pub '
public:
  any:
    - has: {kind: visibility_modifier, regex: ^pub$}
    - inside: {inside: {kind: trait_item}}
overrides: {inside: {inside: {kind: impl_item, has: {field: trait, regex: .}}}}
parameters:
  parameter: {name: pattern, type: type}

imports: {any: [{kind: use_declaration}, {kind: mod_item, not: {has: {kind: declaration_list}}}]}
calls:
  call_expression: {callee: function}
  macro_invocation: {callee: macro, arguments: '@token_tree'}
routes:
  - '#\[(?P<method>get|post|put|patch|delete)\(\s*"(?P<path>[^"]*)"'
  - '\.route\(\s*"(?P<path>[^"]*)"\s*,\s*(?:\w+::)*(?P<method>get|post|put|patch|delete|any)\((?:\)\s*\.to\()?(?P<handler>[\w:]*\w)?'

loops:
  any:
    - kind: for_expression
    - {kind: while_expression, regex: '^while let [^{]*\.pop'}
    - kind: call_expression
      has: {field: function, regex: 'iter\(\)\s*\.(map|filter_map|for_each)$'}
numbers: [integer_literal, float_literal]
number_uses:
  operand: [binary_expression, compound_assignment_expr]
  argument: [arguments]
  keyed: [field_initializer, assignment_expression]
locals: {let_declaration: pattern}
# A trait is used without being named, so only lower-case names, constants and well-known types
# are checked.
checked_imports: '[a-z]|(?:[A-Z_]+|(?:Hash|BTree)(?:Map|Set)|VecDeque|Arc|Rc|Mutex|RwLock|Duration|Instant|Path|PathBuf|File|Uuid|Utc)$'
awaited_in_loop:
  inside:
    kind: await_expression
    inside:
      kind: for_expression
      stopBy: {any: [{kind: async_block}, {kind: closure_expression}, {kind: function_item}]}
smells:
  unreachable_code:
    kind: expression_statement
    regex: '^return\b'
    not: {follows: {kind: attribute_item}}
    precedes: {any: [{kind: expression_statement}, {kind: let_declaration}]}
queries: ['(?:^|\.)(?:execute|get_results?|load)$']
