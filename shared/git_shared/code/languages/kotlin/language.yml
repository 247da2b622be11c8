# The keys are explained in git_shared/code/language.py.
comments: {any: [{kind: line_comment}, {kind: multiline_comment}]}
strings: [string_content, character_literal]
never_at_top: [prefix_expression, infix_expression]
disguises:
  '(\bval \w+: [^=\n]+\n[ \t]+)field =': '\1get() ='  # an explicit backing field
  '@Composable(?= \()': ''
  '^[ \t]*context\(.*\)$': ''

shapes:
  blocks: [statements, control_structure_body, function_body, class_body, enum_class_body]
  quoted: [string_literal]
  literals: [null_literal, boolean_literal, character_literal, hex_literal, bin_literal, long_literal]
  interpolations: [interpolated_identifier, interpolated_expression]
  atoms: [character_literal, boolean_literal, long_literal]
  wrappers: [parenthesized_expression, control_structure_body, value_argument, variable_declaration, directly_assignable_expression, when_condition, when_subject, annotated_lambda, call_suffix]
  collections: [collection_literal]
  pairs:
    value_argument: {name: "0"}
  assignments:
    property_declaration: {name: '@variable_declaration.0|@multi_variable_declaration', value: after(=)|@property_delegate, declares: true}
    assignment: {name: "0"}
  typed: {parameter: 'after(:)', class_parameter: 'after(:)', property_declaration: '@variable_declaration.after(:)'}
  binders:
    for_statement: '@variable_declaration|@multi_variable_declaration'
    catch_block: '@simple_identifier'
    lambda_literal: '@lambda_parameters'
    parameter: "0"
  variables: [simple_identifier, interpolated_identifier]
flow:
  branches: [if_expression]
  loops: [for_statement, while_statement, do_while_statement]
  switches: [when_expression]
  cases: [when_entry]
  tries: [try_expression]
  handlers: [catch_block]
  finalizers: [finally_block]
  exits: [jump_expression]
  fallbacks: [elvis_expression]
  expression_bodies: {function_body: {regex: ^=}}
  body: consequence|@control_structure_body
  throwing: '^(?:error|TODO|exitProcess)$'
  asserting: '^(?:require|check|assert)$'

definitions:
  - {kind: function_declaration, is: function, name: '@simple_identifier', parameters: '@function_value_parameters'}
  - {kind: secondary_constructor, is: function, name: '@constructor', parameters: '@function_value_parameters'}
  - {kind: class_declaration, is: interface, name: '@type_identifier', members: '@class_body', when: {has: {regex: ^interface$}}}
  - {kind: class_declaration, is: class, name: '@type_identifier', members: '@primary_constructor @class_body'}
  - {kind: object_declaration, is: class, name: '@type_identifier', members: '@class_body'}
  - {kind: enum_entry, is: extension, name: '@simple_identifier'}
  - {kind: type_alias, is: type, name: '@type_identifier'}
  - {kind: property_declaration, is: constant, name: '@variable_declaration.0', when: {has: {kind: modifiers, regex: '\bconst\b'}}}
  - {kind: property_declaration, is: variable, name: '@variable_declaration.0', when: {inside: {kind: source_file}}}
closures: [lambda_literal, anonymous_function, object_literal, anonymous_initializer, getter, setter]
returns: '@user_type|@nullable_type|@function_type'
signature: "{call}: {returns}"
variadic: '\bvararg\b'
decorators: [annotation]
bases: [delegation_specifier]
member: '(?>@[\w:.]+(?:\(.*?\))? )*(?:(?!const )[a-z]+ )*va[lr] (?P<name>\w+)(?::[^=]*?(?P<optional>\?$|=))?'
public_member: '(?>@[\w:.]+(?:\(.*?\))? )*(?:public |open |abstract |lateinit )*va[lr] '
public: {not: {has: {kind: modifiers, has: {kind: visibility_modifier, regex: private|internal}}}}
overrides: {has: {kind: modifiers, has: {kind: member_modifier, regex: override}}}
passes_by_name: true
parameters:
  parameter: {name: "0", type: "-1"}

imports: {kind: import_header}
calls:
  call_expression: {callee: "0", arguments: '@call_suffix.@value_arguments'}
callee_spellings: {'(?:\?|!!)\.': .}
numbers: [integer_literal, real_literal]
route_signs: ['io\.ktor\.server', 'org\.springframework']
routes:
  - '@(?P<method>Get|Post|Put|Patch|Delete|Request)Mapping\b(?:\((?P<given>))?'
  - '^[ \t]*(?P<method>get|post|put|patch|delete)(?:\("(?P<path>[^"]*)"\))? \{'
route_prefix: '^@RequestMapping\((?P<given>)'
route_blocks: {'route\((?P<given>).*\) \{': ''}

loops:
  any:
    - kind: for_statement
    - {kind: call_expression, has: {kind: navigation_expression, has: {kind: navigation_suffix, regex: '\.(forEach|map|flatMap)$'}}}
loop_body: '@control_structure_body|@call_suffix'
number_uses:
  operand: [additive_expression, multiplicative_expression, comparison_expression, equality_expression]
  argument: [value_argument]
  keyed: [assignment]
locals: {property_declaration: '@variable_declaration.0'}
# A function may be an operator or a delegate, which is used without its name.
checked_imports: '[A-Z]'
smells:
  map_filter:
    kind: navigation_suffix
    regex: '\.filter$'
    follows: {kind: call_expression, has: {kind: navigation_expression, has: {kind: navigation_suffix, regex: '\.map$'}}}
    not: {inside: {precedes: {kind: call_suffix, regex: 'null|isNot(Empty|Blank)'}}}
