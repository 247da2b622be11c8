# The keys are explained in git_shared/code/language.py.
comments: {any: [{kind: comment}, {kind: preproc_region}, {kind: preproc_endregion}]}
strings: [string_literal_content, string_content, raw_string_content, verbatim_string_literal, character_literal_content, escape_sequence]
has_preprocessor: true
disguises:
  'extension(?<=\sextension)(?:<[\w, ]+>)?\((?:[^();{}]|\([^();]*\))*\)(?:\s+where [^{};]+)?(?=\s*\{)': class _
  '\.ConfigureAwait\((?:false|true)\)': ''  # the call before it is the one that is awaited
  '\bparams(?= [\w.<>, ?\[\]]{1,200} \w+\s*\))': scoped  # the grammar gives such a parameter no node

shapes:
  blocks: [block, declaration_list, switch_body, accessor_list, arrow_expression_clause]
  quoted: [string_literal, verbatim_string_literal, raw_string_literal, interpolated_string_expression]
  literals: [null_literal, boolean_literal, character_literal]
  interpolations: [interpolation]
  atoms: [character_literal, boolean_literal]
  ignored: [empty_statement]
  wrappers: [parenthesized_expression, expression_statement, global_statement, argument, attribute_argument, constant_pattern, collection_element, expression_element]
  value_words: [this, base]
  collections: [initializer_expression, collection_expression, enum_member_declaration_list]
  pairs:
    argument: {name: name}
    enum_member_declaration: {name: name}
  assignments:
    variable_declarator: {name: name, value: after(=), declares: true}
    property_declaration: {name: name, value: after(=)}
    assignment_expression: {name: left}
  typed: {parameter: type, variable_declaration: type, property_declaration: type}
  binders:
    foreach_statement: left
    catch_declaration: name
    lambda_expression: '@implicit_parameter'
    parameter: name
    declaration_expression: name
    declaration_pattern: name
  variables: [identifier, implicit_parameter]
flow:
  branches: [if_statement]
  open_branches: [preproc_if, preproc_elif]
  otherwise: [preproc_else]
  loops: [for_statement, foreach_statement, while_statement, do_statement]
  switches: [switch_statement, switch_expression]
  cases: [switch_section, switch_expression_arm]
  tries: [try_statement]
  handlers: [catch_clause]
  finalizers: [finally_clause]
  scopes: [using_statement, lock_statement, fixed_statement]
  exits: [return_statement, throw_statement, throw_expression, break_statement, continue_statement, goto_statement]
  fallbacks: [binary_expression]
  expression_bodies:
    arrow_expression_clause:
      not:
        inside:
          any:
            - kind: constructor_declaration
            - has: {kind: predefined_type, regex: ^void$}
            - {kind: accessor_declaration, not: {regex: '^[\w ]*get\b'}}
  body: consequence|body
  throwing: '^Environment\.(?:Exit|FailFast)$'
  asserting: '^(?:Debug|Trace)\.Assert$'

definitions:
  - {kind: method_declaration, is: function}
  - {kind: constructor_declaration, is: function}
  - {kind: operator_declaration, is: function, name: operator}
  - kind: property_declaration
    is: function
    is_property: true
    when:
      has:
        any:
          - kind: arrow_expression_clause
          - {kind: accessor_list, has: {has: {any: [{kind: block}, {kind: arrow_expression_clause}]}}}
  - {kind: class_declaration, is: extension, name: '', head: 'class _\s'}  # `extension(T x) { ... }`
  - {kind: class_declaration, is: class, members: body}
  - {kind: struct_declaration, is: class, members: body}
  - {kind: record_declaration, is: class, members: '@parameter_list body'}
  - {kind: interface_declaration, is: interface, members: body}
  - {kind: enum_declaration, is: type}
  - {kind: delegate_declaration, is: type}
  - kind: field_declaration
    is: constant
    name: '@variable_declaration.@variable_declarator.name'
    when: {has: {kind: modifier, regex: ^const$}}
closures: [lambda_expression, anonymous_method_expression, local_function_statement]
returns: returns|type
signature: "{returns} {call}"
variadic: '\bparams\b'
decorators: [attribute_list]
bases: [base_list]
member: '(?>\[.*?\] ?)*(?>(?:(?:public|protected|private|internal|static|readonly|required|virtual|override|abstract|new|volatile) )*)(?!const |class |enum |record |struct |interface )[\w.]+(?:<[^=({]*>|\[,*\])*(?P<optional>\?)? (?P<name>\w+)(?: ?(?:;|=(?!>)|\{ (?:\w+ )?get;)|$)'
public_member: '(?>\[.*?\] ?)*public '
public:
  any:
    - has: {kind: modifier, regex: '^(public|protected)$'}
    - inside: {inside: {kind: interface_declaration}}
overrides: {has: {any: [{kind: modifier, regex: ^override$}, {kind: explicit_interface_specifier}]}}
parameters:
  parameter: {name: name, type: type, default: after(=)}

imports: {kind: using_directive}
calls:
  invocation_expression: {callee: function}
  object_creation_expression: {callee: type, constructs: true}
callee_spellings: {'[?!]\.': .}
numbers: [integer_literal, real_literal]
routes:
  - '\[Http(?P<method>Get|Post|Put|Patch|Delete)(?:\((?P<given>)|(?=[\],]))'
  - '\.Map(?P<method>Get|Post|Put|Patch|Delete)\(\s*"(?P<path>[^"]*)"\s*,\s*(?P<handler>[\w.]+(?=\)))?'
route_group: '\b(?P<name>\w+) = (?P<parent>\w+)\s*\.MapGroup\((?P<given>)'

loops: {any: [{kind: foreach_statement}, {kind: for_statement}]}
number_uses:
  operand: [binary_expression, conditional_expression]
  argument: [argument]
  keyed: [assignment_expression]
locals: {variable_declarator: name}
collaborator_field: '^\s*private readonly I[A-Z][\w<>, ]* (?P<name>\w+)(?=;| = new\b)'
awaited_in_loop:
  inside:
    kind: await_expression
    inside:
      any: [{kind: for_statement}, {kind: foreach_statement, not: {regex: '^await\b'}}]
      stopBy: {any: [{kind: lambda_expression}, {kind: local_function_statement}, {kind: method_declaration}]}
queries:
  - '(?i:context|db)\.\w+\.(?:.*\.)?(?:First|Single|Find|ToList|Count|Any)\w*$|\.SaveChanges(?:Async)?$'
  - '(?i:conn|connection)\.(?:Query|Execute)\w*$'
smells:
  unreachable_code:
    any: [{kind: return_statement}, {kind: throw_statement}]
    inside: {kind: block}
    precedes: {any: [{kind: expression_statement}, {kind: return_statement}, {kind: if_statement}]}
