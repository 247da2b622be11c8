# The keys are explained in git_shared/code/language.py.
comments: {kind: comment}
directives: '^//(?:go:\w|export \w|line \S+:\d| ?\+build )|^(?:// ?)?#(?:cgo|include) '
strings: [interpreted_string_literal_content, raw_string_literal_content, escape_sequence]

shapes:
  blocks: [block, statement_list, field_declaration_list, const_declaration, var_declaration, var_spec_list]
  quoted: [interpreted_string_literal, raw_string_literal]
  literals: [nil, "true", "false", rune_literal]
  wrappers: [parenthesized_expression, expression_statement, expression_list, literal_element]
  collections: [literal_value]
  pairs:
    keyed_element: {name: key}
  assignments:
    short_var_declaration: {name: left, declares: true}
    var_spec: {name: name, value: value, declares: true}
    const_spec: {name: name, value: value, declares: true}
    assignment_statement: {name: left}
  typed: {parameter_declaration: type, field_declaration: type, var_spec: type}
  binders: {range_clause: left, type_switch_statement: alias, receive_statement: left, parameter_declaration: name}
flow:
  branches: [if_statement]
  loops: [for_statement]
  switches: [expression_switch_statement, type_switch_statement, select_statement]
  cases: [expression_case, type_case, communication_case, default_case]
  exits: [return_statement, break_statement, continue_statement, goto_statement]
  preamble: initializer
  throwing: '^(?:panic|os\.Exit|log\.(?:Fatal|Panic)\w*)$'
  failure: '(?:^|, )(?:\w*[eE]rr|(?:\w+\.)?Err[A-Z]\w*|[\w.]*(?:Error|errors\.)\w*[({].*)$'

definitions:
  - {kind: function_declaration, is: function}
  - {kind: method_declaration, is: function, owner: receiver}
  - {kind: method_elem, is: function, when: {inside: {inside: {kind: type_spec}}}}
  - {kind: type_spec, is: class, members: type, when: {has: {field: type, kind: struct_type}}}
  - {kind: type_spec, is: interface, when: {has: {field: type, kind: interface_type}}}
  - {kind: type_spec, is: type}
  - {kind: type_alias, is: type}
  - {kind: const_spec, is: constant}
  - {kind: var_spec, is: variable}
closures: [func_literal]
returns: result
signature: "{call} {returns}"
member: '(?P<name>\w+) \S'
public_member: '[A-Z]'
public_name: '[A-Z]'
parameters:
  parameter_declaration: {name: name, type: type}
  variadic_parameter_declaration: {name: name, type: type, variadic: true}

imports: {kind: import_spec}
calls:
  call_expression: {callee: function}
route_signs: ['\.(?:Handle(?:Func)?|GET|POST|PUT|PATCH|DELETE|Any|Get|Post|Put|Patch|Delete)\(\s*"']
routes:
  - '\.(?:Handle|HandleFunc)\(\s*"(?:(?P<method>[A-Z]+) )?(?P<path>/[^"]*)"\s*,\s*+(?!func\((?![^)]*http\.))(?P<handler>[\w.]+(?=\)))?'
  - '\.(?P<method>GET|POST|PUT|PATCH|DELETE|Any(?=\("/))\(\s*"(?P<path>[^"]*)"\s*,(?:[^\n]*?(?P<handler>[\w.]+)\)$)?'
  - '\.(?:(?<=\b[rm]\.)|(?<=app\.|mux\.)|(?<=outer\.|group\.|Group\.))(?P<method>Get|Post|Put|Patch|Delete)\(\s*"(?P<path>/[^"]*)"\s*,(?:[^\n]*?(?P<handler>[\w.]+)\)$)?'
route_group: '^\t+(?P<name>\w+) :?= (?P<parent>\w+)\.(?:Group|PathPrefix)\((?P<given>)'
route_blocks: {'\w+\.Route\((?P<given>).*\bfunc\(': ''}

loops: {kind: for_statement, has: {any: [{kind: range_clause}, {kind: for_clause}]}}
numbers: [int_literal, float_literal]
number_uses:
  operand: [binary_expression]
  argument: [argument_list]
  keyed: [keyed_element, assignment_statement]
queries:
  - '\.(?:QueryRow|Exec)(?:Context)?$|\.QueryContext$|\.(?:Where|Model|Preload)\(\)\.(?:First|Find|Count|Updates?|Delete)$'
  - '\.(?:Get|Find|Load|Delete|Update)\w*ByID$'
smells:
  unreachable_code:
    kind: return_statement
    precedes: {any: [{kind: expression_statement}, {kind: return_statement}, {kind: if_statement}]}
