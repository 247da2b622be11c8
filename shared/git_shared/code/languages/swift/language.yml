# The keys are explained in git_shared/code/language.py.
comments: {any: [{kind: comment}, {kind: multiline_comment}]}
directives: '^// ?swift-tools-version'
strings: [line_str_text, multi_line_str_text, raw_str_part, raw_str_end_part, str_escaped_char]
disguises:
  '(\sas.? [\w.\[\]: ]+ )\?\?': '\1||'
  '\bnonisolated\(unsafe\)': ''

shapes:
  blocks: [statements, function_body, class_body, enum_class_body, protocol_body, computed_property]
  quoted: [line_string_literal, multi_line_string_literal, raw_string_literal]
  literals: [nil, boolean_literal, hex_literal, oct_literal, bin_literal, regex_literal]
  interpolations: [interpolated_expression]
  atoms: [boolean_literal]
  wrappers: [tuple_expression, value_argument, value_argument_label, pattern, switch_pattern, directly_assignable_expression, call_suffix, constructor_suffix]
  optional_brackets: [tuple_expression]
  value_words: [nil]
  collections: [array_literal, dictionary_literal]
  pairs:
    value_argument: {name: name, value: value}
  assignments:
    property_declaration: {name: '@pattern', value: after(=), declares: true}
    assignment: {name: target, value: result}
  typed: {parameter: '-1', property_declaration: '@type_annotation.0'}
  binders: {for_statement: '@pattern', lambda_parameter: '@simple_identifier'}
  variables: [simple_identifier]
flow:
  branches: [if_statement]
  negated_branches: [guard_statement]
  misgrouped: [disjunction_expression, conjunction_expression, comparison_expression, equality_expression, infix_expression, nil_coalescing_expression, additive_expression, multiplicative_expression, prefix_expression, call_expression, navigation_expression]
  unwrapping: [value_binding_pattern]
  loops: [for_statement, while_statement, repeat_while_statement]
  switches: [switch_statement]
  cases: [switch_entry]
  tries: [do_statement]
  handlers: [catch_block]
  exits: [control_transfer_statement]
  expression_bodies:
    function_body:
      inside: {has: {regex: ^->$}}
      not: &compound {has: {has: {any: [{kind: if_statement}, {kind: switch_statement}, {kind: do_statement}]}}}
    computed_property: {has: {kind: statements}, not: *compound}
  condition: ''  # all between the keyword and the body
  throwing: '^(?:fatalError|preconditionFailure|exit)$'
  asserting: '^(?:precondition|assert)$'
  failure: '^\.failure\('

definitions:
  - {kind: function_declaration, is: function, parameters: '@('}
  - {kind: protocol_function_declaration, is: function, parameters: '@('}
  - {kind: init_declaration, is: function, parameters: '@(', is_constructor: true}
  - {kind: deinit_declaration, is: function, name: '@deinit', is_property: true}
  - {kind: subscript_declaration, is: function, name: '@subscript', parameters: '@('}
  - {kind: class_declaration, is: extension, when: {has: {field: declaration_kind, regex: extension}}}
  - {kind: class_declaration, is: class, members: body}
  - {kind: protocol_declaration, is: interface, members: body}
  - {kind: typealias_declaration, is: type}
  - {kind: property_declaration, is: function, is_property: true, signature: '{call}: {returns}', when: {has: {kind: computed_property}}}
  - {kind: property_declaration, is: variable, when: {inside: {kind: source_file}}}
closures: [lambda_literal, willset_didset_block]
returns: after(->)|@type_annotation
signature: "{call} -> {returns}"
variadic: '\.\.\.$'
decorators: [attribute]
bases: [inheritance_specifier]
member: '(?>@\w+(?:\(.*?\))? )*(?:[a-z]+(?:\(\w+\))? )*(?:var|let) (?P<name>\w+)(?:: [^={]*?(?P<optional>\?)?)?(?: =|$| \{ (?:didSet|willSet|get (?:set )?\}))'
public_member: '(?>@\w+(?:\(.*?\))? )*(?:public|open) '
public:
  any:
    - has: &open {kind: modifiers, has: {kind: visibility_modifier, regex: '^(public|open)$'}}
    - inside: {kind: protocol_body}
    - inside: {inside: {all: [{has: *open}, {has: {field: declaration_kind, regex: extension}}]}}
      not: {has: {kind: modifiers, has: {kind: visibility_modifier}}}
overrides: {has: {kind: modifiers, has: {kind: member_modifier, regex: override}}}
passes_by_name: true
parameters:
  parameter: {name: before(:), type: "-1"}

imports: {kind: import_declaration}
calls:
  call_expression: {callee: "0", arguments: '@call_suffix.@value_arguments', only: '(?!defer$)', not_before: '['}
  constructor_expression: {callee: "0", arguments: '@constructor_suffix.@value_arguments', constructs: true}
callee_spellings: {'[?!]\.': ., '^(?:try[?!]? |await )+': ''}
numbers: [integer_literal, real_literal]
route_signs: ['^import Vapor\b']
routes:
  - '(?<=\w)(?<!client)(?<!parameters)\.(?P<method>get|post|put|patch|delete)(?:\(\s*(?:"(?P<path>[^"\n]*(?:", "[^"\n]*)*)",?\s*)?(?:use: (?:self\.)?(?P<handler>\w+)\)|(?<=")\) \{)| \{ req)'
route_group: '\b(?P<name>\w+) = (?P<parent>\w+)\.grouped\((?:"(?P<path>[^)]*)"|(?=[\w.]*(?i:path|prefix)\w*[,)])(?P<given>))?'
route_blocks: {'\w+\.group\("([^)]*)"\) \{': '\1', '\w+\.group\((?=[\w.]*(?i:path|prefix)\w*\))(?P<given>)': ''}

loops: {kind: for_statement}
loop_body: '@statements'
number_uses:
  operand: [additive_expression, multiplicative_expression, comparison_expression, equality_expression]
  argument: [value_argument]
  keyed: [assignment]
locals: {property_declaration: '@pattern.0'}
awaited_in_loop:
  inside:
    kind: await_expression
    inside:
      kind: for_statement
      not: {regex: '^for (try )?await'}
      stopBy: {any: [{kind: lambda_literal}, {kind: function_declaration}]}
