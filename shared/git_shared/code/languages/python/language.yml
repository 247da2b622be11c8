# The keys are explained in git_shared/code/language.py.
comments:
  any:
    - kind: comment
    - {kind: expression_statement, regex: '^[ru]?("""|'''''')', not: {has: {not: {kind: string}}}}
directives: '^#.*\bcoding[:=] *[\w.-]+|^# (?:cython|distutils): |^# (?:/// script|requires-python =|dependencies =)'
strings: [string_content]

shapes:
  blocks: [block]
  quoted: [string]
  literals: [none, "true", "false"]
  interpolations: [interpolation]
  ignored: [line_continuation]
  wrappers: [parenthesized_expression, expression_statement, with_clause, with_item]
  optional_brackets: [tuple, tuple_pattern, import_from_statement, with_clause]
  collections: [list, tuple, set, dictionary]
  pairs:
    pair: {name: key, is_label: false}
    keyword_argument: {name: name}
  assignments:
    assignment: {name: left, value: right, declares: true}
    named_expression: {name: name, declares: true}
    augmented_assignment: {name: left}
  typed: {assignment: type, typed_parameter: type, typed_default_parameter: type}
  binders: {for_statement: left, for_in_clause: left, as_pattern: alias}
  parameter_lists: [parameters, lambda_parameters]
flow:
  branches: [if_statement, elif_clause]
  otherwise: [else_clause]
  loops: [for_statement, while_statement]
  switches: [match_statement]
  cases: [case_clause]
  tries: [try_statement]
  handlers: [except_clause]
  finalizers: [finally_clause]
  scopes: [with_statement]
  exits: [return_statement, raise_statement, break_statement, continue_statement]
  assertions: [assert_statement]
  throwing: '^(?:sys\.exit|exit|(?:flask\.)?abort|parser\.error)$'

definitions:
  - {kind: function_definition, is: function}
  - kind: class_definition
    is: interface
    when: {has: {field: superclasses, regex: '\b(Protocol|ABC|ABCMeta)\b'}}
  - {kind: class_definition, is: class, members: body}
  - kind: assignment
    is: variable
    name: left
    when:
      has: {field: left, kind: identifier}
      inside: {kind: expression_statement, inside: {kind: module}}
closures: [lambda]
returns: return_type
signature: "{call} -> {returns}"
decorators: [decorator]
bases: [argument_list]
member: '(?!(?:else|try):)(?P<name>\w+)(?:: | = )'
public_name: '[^_]|__(init|call)__'
parameters:
  identifier: {}
  typed_parameter: {type: type}
  default_parameter: {name: name, default: value}
  typed_default_parameter: {name: name, type: type, default: value}
  list_splat_pattern: {}
  dictionary_splat_pattern: {}
receivers: [self, cls]
passes_by_name: true

imports: {any: [{kind: import_statement}, {kind: import_from_statement}]}
calls:
  call: {callee: function}
routes:
  - '^[ ]*@\w+\.(?P<method>get|post|put|patch|delete|route|websocket)\(\s*["''](?P<path>(?:/[^"'']*)?)["'']'
  - '(?<![\w.])(?:re_path|path|url)\(\s*r?["'']\^?(?P<path>[^"'']*?)(?:(?:/\?)?\$)?["'']\s*,\s*(?!include\b)(?P<handler>[\w.]+?)(?:\.as_view)?\s*[,()]'
route_mount: '\.(?:include_router|register_blueprint)\(\s*(?P<name>\w+),[^()]*?prefix=(?P<given>)'
# Django serves these under an admin site, wherever that is mounted.
route_blocks: {'def get_urls\((?P<given>)': ''}
route_group: '^(?P<name>\w+) = [\w.]+\((?:[^()]|\([^()]*\))*?prefix=(?P<given>)'

loops:
  any:
    - kind: for_statement
    - kind: list_comprehension
    - kind: set_comprehension
    - kind: dictionary_comprehension
numbers: [integer, float]
number_uses:
  operand: [binary_operator, comparison_operator, augmented_assignment, conditional_expression]
  argument: [argument_list, slice]
  keyed: [keyword_argument, pair, assignment]
locals: {assignment: left}
checked_imports: .
awaited_in_loop:
  inside:
    kind: await
    inside:
      any: [{kind: for_statement, not: {regex: ^async}}, {kind: list_comprehension}]
      stopBy: {kind: function_definition}
queries:
  - '(?:\.objects|\.\w+_set)(?:\.\w+\(\))*\.(?:get|filter|all|create|get_or_create|update_or_create|count|exists|first)$'
  - '^[A-Z][a-z]\w+\.(?:get|get_by\w*|filter|filter_by|create)$'
  - '\.query\.(?:get|get_or_404|filter|filter_by)$|^(?!self\.|request\.)\w+\.\w+s\.(?:all|filter|exclude|exists|first|aggregate)$'
  - '\.(?:save|refresh_from_db)$|^\w+\.delete$|session\.(?:query|execute|scalars?|commit|refresh)$|^get_object_or_404$'
loads_lazily: true
smells:
  map_filter:
    kind: call
    regex: '^filter\([^,]+,\s*map\('
    not: {regex: '^filter\((None|bool)'}
  unreachable_code:
    any: [{kind: return_statement}, {kind: raise_statement}]
    precedes:
      any: [{kind: expression_statement, not: {regex: ^yield}}, {kind: return_statement}, {kind: if_statement}]
