# The keys are explained in git_shared/code/language.py.
comments: {any: [{kind: line_comment}, {kind: block_comment}]}
directives: '^//(?:DEPS|JAVA|SOURCES) '
strings: [string_fragment, multiline_string_fragment, escape_sequence]

shapes:
  blocks: [block, constructor_body, class_body, interface_body, switch_block, enum_body_declarations]
  quoted: [string_literal]
  literals: [null_literal, "true", "false", character_literal, hex_integer_literal]
  wrappers: [parenthesized_expression, expression_statement, inferred_parameters]
  collections: [array_initializer, element_value_array_initializer, enum_body]
  pairs:
    element_value_pair: {name: key}
  assignments:
    variable_declarator: {name: name, value: value, declares: true}
    resource: {name: name, value: value, declares: true}
    assignment_expression: {name: left}
  typed: {formal_parameter: type, field_declaration: type, local_variable_declaration: type, enhanced_for_statement: type}
  binders: {enhanced_for_statement: name, catch_formal_parameter: name, lambda_expression: parameters, formal_parameter: name}
flow:
  branches: [if_statement]
  loops: [for_statement, enhanced_for_statement, while_statement, do_statement]
  switches: [switch_expression]
  cases: [switch_block_statement_group, switch_rule]
  tries: [try_statement, try_with_resources_statement]
  handlers: [catch_clause]
  finalizers: [finally_clause]
  scopes: [synchronized_statement]
  exits: [return_statement, throw_statement, break_statement, continue_statement]
  assertions: [assert_statement]
  throwing: '^System\.exit$'

definitions:
  - {kind: method_declaration, is: function}
  - {kind: constructor_declaration, is: function}
  - {kind: class_declaration, is: class}
  - {kind: record_declaration, is: class}
  - {kind: enum_declaration, is: class}
  - {kind: enum_constant, is: extension}
  - {kind: interface_declaration, is: interface}
  - {kind: annotation_type_declaration, is: type}
  - {kind: constant_declaration, is: constant, name: declarator.name}
  - kind: field_declaration
    is: constant
    name: declarator.name
    when: {has: {kind: modifiers, regex: 'static\s+final|final\s+static'}}
closures: [lambda_expression, object_creation_expression]
returns: type
signature: "{returns} {call}"
decorators: [annotation, marker_annotation]
bases: [superclass, super_interfaces, extends_interfaces]
public:
  any:
    - has: {kind: modifiers, regex: '\b(public|protected)\b'}
    - inside: {kind: interface_body}
overrides: {has: {kind: modifiers, regex: '@Override\b'}}
parameters:
  formal_parameter: {name: name, type: type}
  spread_parameter: {variadic: true}

imports: {kind: import_declaration}
calls:
  method_invocation: {callee: name, receiver: object}
  object_creation_expression: {callee: type, constructs: true}
routes:
  - '@(?P<method>Get|Post|Put|Patch|Delete|Request)Mapping\b(?:\((?P<given>))?'
  - '@(?P<method>GET|POST|PUT|PATCH|DELETE)\b(?!\()'
route_prefix: '^@(?:RequestMapping|Path)\((?P<given>)'
route_path: '^@Path\((?P<given>)'

loops:
  any:
    - kind: for_statement
    - kind: enhanced_for_statement
    - {kind: method_invocation, has: {field: name, regex: ^forEach$}}
    - kind: method_invocation
      all:
        - has: {field: name, regex: '^(map|flatMap|filter)$'}
        - has: {field: object, regex: '\.stream\(\)'}
numbers: [decimal_integer_literal, decimal_floating_point_literal]
number_uses:
  operand: [binary_expression, ternary_expression]
  argument: [argument_list]
  keyed: [assignment_expression]
locals: {variable_declarator: name}
collaborator_field: '(?:@(?:Autowired|Inject|Resource)|[;{}](?=\s+private [^;=(]+= new ))\s+private (?:final )?[\w<>.]+ (?P<name>\w+)(?=;| = new )'
checked_imports: .
queries: ['\.execute(?:Query|Update)$']
