# The keys are explained in git_shared/code/language.py.
comments: {kind: comment}
directives: '^#.*?\b(?:frozen_string_literal|(?:en)?coding|warn_indent|shareable_constant_value|typed): *[\w-]+ *(?:-\*-|;|$)'
strings: [string_content, heredoc_content, escape_sequence]

shapes:
  blocks: [body_statement, block_body, then, do]
  quoted: [string, regex, heredoc_body, delimited_symbol]
  literals: [nil, "true", "false", simple_symbol, bare_string, bare_symbol]
  interpolations: [interpolation]
  ignored: [empty_statement]
  wrappers: [parenthesized_statements, pattern]
  optional_brackets: [argument_list, method_parameters, block, do_block]
  telling_braces: [block, do_block]
  collections: [array, hash, string_array, symbol_array]
  pairs:
    pair: {name: key, value: value, is_label: false}
  assignments:
    assignment: {name: left, declares: true}
    operator_assignment: {name: left}
  binders: {exception_variable: "0", for: pattern}
  parameter_lists: [method_parameters, block_parameters, lambda_parameters]
flow:
  branches: [if, elsif, if_modifier]
  negated_branches: [unless, unless_modifier]
  otherwise: [else]
  loops: [while, until, for, while_modifier, until_modifier]
  switches: [case, case_match]
  cases: [when, in_clause]
  tries: [begin]
  handlers: [rescue]
  finalizers: [ensure]
  exits: [return, next, break, retry]
  throwing: '^(?:raise|fail|abort|exit!?)$'
  returns_last_value: true

definitions:
  - {kind: method, is: function}
  - {kind: singleton_method, is: function}
  - {kind: class, is: class}
  - {kind: module, is: class}
  - {kind: assignment, is: constant, name: left, head: '[A-Z]', when: {has: {field: left, kind: constant}}}
bases: [superclass]
public_name: .
private_from: '^[ \t]*(?:private|protected|(?P<public>public))(?:[ \t]*$|(?P<once> (?=def )))'
parameters:
  identifier: {}
  optional_parameter: {name: name, default: value}
  keyword_parameter: {name: name, default: value, keyword: true}
  splat_parameter: {}
  hash_splat_parameter: {}
  forward_parameter: {}

imports: {kind: call, regex: '^require(_relative)?[ (]+["'']'}
calls:
  call: {callee: method, receiver: receiver}
route_signs: [Sinatra, sinatra, routes]
routes:
  - '^[ \t]*(?P<method>get|post|put|patch|delete|match)[ (]+["''](?P<path>[^"'']*)["''](?:\s*(?:=>|,\s*:?to(?::| =>))\s*["''](?P<handler>[^"'']+)|[^\n]*\bdo$|$)'
  - '^[ \t]*resources?[ (]+:(?P<path>\w+)'
route_blocks:
  'resources[ (]+:((\w+?)s?)\b': '\1/:\2_id'
  '(?:resource|namespace)[ (]+:(\w+)': '\1'
  'scope[ (]+(?:path: )?["'']/?([^"'']+)': '\1'
  '(?:scope|namespace)[ (]+(?:path: )?(?=[A-Z]|\w+[.(])(?P<given>)': ''
  'member do': ../:id
  'collection do': ..

loops:
  any:
    - kind: for
    - kind: call
      all:
        - has: {field: method, regex: '^(each(_with_index|_with_object|_pair|_value|_key)?|find_each|map|flat_map|collect|filter_map)$'}
        - has: {field: block, regex: .}
numbers: [integer, float]
number_uses:
  operand: [binary, operator_assignment, conditional, call]
  argument: [argument_list]
  keyed: [pair, assignment]
locals: {assignment: left}
queries:
  - '^[A-Z][\w:]*\.(?:find|find_by\w*!?|find_or_create_by!?|where|create!?|exists\?)$'
  - '\.(?:save!?|update!|update_(?:columns?|attributes?!?|all)|destroy!?|reload|where|find_by!?|find_or_create_by!?|pluck)$|^\w+\.\w+s\.(?:count|exists\?|create!?)$'
  - '^(?!.*(?:hash|options|opts|params|memo|acc|result|digest|data|\bh)\.)[\w.@]+\.update$'
loads_lazily: true
smells:
  map_filter:
    kind: identifier
    regex: '^(select|filter|reject)$'
    inside:
      kind: call
      field: method
      has: {field: receiver, kind: call, has: {field: method, regex: '^(map|collect)$'}}
      not: {regex: '&:(blank|empty|nil|present)\?\)$'}
  unreachable_code:
    kind: return
    inside: {kind: body_statement}
    precedes: {any: [{kind: call}, {kind: return}, {kind: assignment}]}
