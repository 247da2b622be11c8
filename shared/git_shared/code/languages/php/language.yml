# The keys are explained in git_shared/code/language.py.
comments: {kind: comment}
directives: '^(?:/\*)?\* *@(?:Route|ORM\\\w+|Assert\\\w+|dataProvider|test)\b'
strings: [string_content, escape_sequence, nowdoc_string]
tests: {kind: class_declaration, has: {kind: base_clause, regex: 'TestCase$'}}
disguises: {'<\?(?:php\b|=)': '', '\?>': ;}

shapes:
  blocks: [compound_statement, colon_block, declaration_list, enum_declaration_list, switch_block, match_block]
  quoted: [string, encapsed_string, heredoc_body, nowdoc_body]
  literals: ["null", boolean]
  interpolations: [variable_name, member_access_expression, member_call_expression, subscript_expression]
  atoms: [variable_name]
  ignored: [empty_statement]
  wrappers: [parenthesized_expression, expression_statement, argument, array_element_initializer, match_condition_list]
  closing_words: [endif, endforeach, endfor, endwhile, endswitch]
  collections: [array_creation_expression]
  pairs:
    argument: {name: name}
    array_element_initializer: {name: "0", is_label: false}
  assignments:
    assignment_expression: {name: left, declares: true}
    augmented_assignment_expression: {name: left}
    const_element: {name: "0"}
    property_element: {name: name, value: default_value}
    enum_case: {name: name, value: value}
  typed: {simple_parameter: type, property_promotion_parameter: type, property_declaration: type}
  binders: {foreach_statement: after(as), catch_clause: name, simple_parameter: name}
  variables: [variable_name]
flow:
  branches: [if_statement, else_if_clause]
  otherwise: [else_clause]
  loops: [for_statement, foreach_statement, while_statement, do_statement]
  switches: [switch_statement, match_expression]
  cases: [case_statement, default_statement, match_conditional_expression, match_default_expression]
  tries: [try_statement]
  handlers: [catch_clause]
  finalizers: [finally_clause]
  exits: [return_statement, throw_expression, break_statement, continue_statement, goto_statement, exit_statement]
  fallbacks: [binary_expression]
  throwing: '^(?:die|abort)$'
  asserting: '^(?:assert|abort_unless|throw_unless)$'

definitions:
  - {kind: function_definition, is: function}
  - {kind: method_declaration, is: function}
  - {kind: class_declaration, is: class, members: body}
  - {kind: enum_declaration, is: class}
  - {kind: trait_declaration, is: class, members: body}
  - {kind: interface_declaration, is: interface}
  - {kind: const_declaration, is: constant, name: '@const_element.0'}
closures: [anonymous_function, arrow_function]
returns: return_type
signature: "{call}: {returns}"
decorators: [attribute_list]
bases: [base_clause, class_interface_clause]
member: '(?>#\[.*?\] )*(?:public|protected|private|var|static|readonly)\b[\w ?|\\]*\$(?P<name>\w+)'
public_member: '(?>#\[.*?\] )*public '
field_marks: [visibility_modifier, readonly_modifier]
public: {not: {has: {kind: visibility_modifier, regex: private}}}
overrides: {has: {kind: attribute_list, regex: '\bOverride\b'}}
parameters:
  simple_parameter: {name: name, type: type, default: default_value}
  property_promotion_parameter: {name: name, type: type, default: default_value}
  variadic_parameter: {name: name, type: type, variadic: true}

imports:
  any:
    - kind: namespace_use_declaration
    - kind: require_expression
    - kind: require_once_expression
    - kind: include_expression
    - kind: include_once_expression
calls:
  function_call_expression: {callee: function}
  member_call_expression: {callee: name, receiver: object}
  nullsafe_member_call_expression: {callee: name, receiver: object}
  scoped_call_expression: {callee: name, receiver: scope}
  object_creation_expression: {callee: "0", arguments: '@arguments', constructs: true}
callee_spellings: {'\??->|::': ., '\$|^\\': '', '^static$': self}
numbers: [integer, float]
routes:
  - 'Route::(?:\w+\([^()\n]*\)->)*(?P<method>get|post|put|patch|delete|options|any|view|(?:api)?[rR]esource(?!\(["''][\w-]+\.))\(\s*["''](?P<path>[^"'']*)["'']\s*,'
  - '\$(?:app|this|group|router)->(?P<method>get|post|put|patch|delete|options|any)\(\s*["''](?P<path>/[^"'']*)["'']\s*,(?=\s*(?:function\b|fn\b|\[?[\w\\]+::class|["''][\w\\]+[:@]))'
  - '#\[Route\(\s*(?:path: )?["''](?P<path>[^"'']*)["''](?:[^\n]*methods: \[?["''](?P<method>\w+)["''](?!, ["'']))?'
route_prefix: '^#\[Route\((?P<given>)'
route_roots: {'(?:^|/)routes/api\.php$': api}
route_blocks:
  'Route::.*?prefix(?:\(|["''] => )(?P<given>)': ''
  '\$\w+->group\((?!\[|function\b|fn\b)(?P<given>)': ''

loops: {any: [{kind: foreach_statement}, {kind: for_statement}]}
number_uses:
  operand: [binary_expression, augmented_assignment_expression, conditional_expression]
  argument: [argument]
  keyed: [array_element_initializer, assignment_expression]
locals: {assignment_expression: left}
checked_imports: .
queries: ['^(?:DB|[A-Z]\w+)\.(?:query|table|where\w*)\(\).*\.(?:get|first\w*|count|exists|update|delete)$|^DB\.(?:select|insert|update|delete|statement)$|^[A-Z]\w+\.(?:find|findOrFail|firstOrCreate|updateOrCreate)$']
smells:
  unreachable_code:
    kind: return_statement
    precedes: {any: [{kind: expression_statement}, {kind: return_statement}, {kind: if_statement}]}
    inside: {kind: compound_statement}
