# C++: C's rules, with these added.
strings: [raw_string_content]
disguises:
  '(using [\w:]+),[\w:," ]+(?=;)': '\1'
  'class [A-Z][A-Z\d_]+(?= [A-Z]\w*(?: final)?\s*(?:\{|:(?!:)))': class  # what exports it
  '(\)(?: const)?) [A-Z]+_(?:NOEXCEPT|OVERRIDE)\b': '\1'
  'decltype\([^()]*\)(?=\{)': T
  ' (?:Q_OBJECT\b|Q_GADGET\b|Q_INVOKABLE\b|(?:slots|Q_SLOTS)(?=:)|emit(?= \w))': ''
  '(\n[ \t]*+)(?:signals|Q_SIGNALS)(?=:)': '\1public'

shapes:
  quoted: [raw_string_literal]
  wrappers: [condition_clause]
  assignments:
    field_declaration: {name: declarator, value: default_value}
  binders: {for_range_loop: declarator, optional_parameter_declaration: declarator}
flow:
  loops: [for_range_loop]
  tries: [try_statement]
  handlers: [catch_clause]
  exits: [throw_statement, co_return_statement]
  preamble: condition.initializer

definitions:
  - kind: field_declaration
    is: function
    name: declarator.~function_declarator.declarator
    via: declarator.~function_declarator
    is_prototype: true
    when:
      has:
        field: declarator
        any:
          - &named_function {kind: function_declarator, not: {has: {kind: parenthesized_declarator}}}
          - has: {stopBy: {kind: parameter_list}, <<: *named_function}
  - {kind: class_specifier, is: class, members: body, when: {has: {field: body, regex: .}}}
  - {kind: namespace_definition, is: namespace}
  - {kind: alias_declaration, is: type}
  - {kind: concept_definition, is: type}
closures: [lambda_expression]
returns: '@trailing_return_type'
decorators: [attribute_declaration]
bases: [base_class_clause]
# A member is public by the label above it, or by being a struct's.
public:
  not:
    any:
      - inside: {inside: {kind: namespace_definition, not: {has: {field: name, regex: .}}}}
      - has: {field: declarator, regex: '^[^(]*::'}  # only its class says
      - follows: {kind: access_specifier, regex: private, stopBy: {kind: access_specifier}}
      - inside: {inside: {kind: class_specifier}}
        not: {follows: {kind: access_specifier, stopBy: end}}
overrides: {has: {field: declarator, regex: '\b(override|final)\s*$'}}
parameters:
  optional_parameter_declaration: {name: declarator.~identifier, type: '*', default: default_value}
  variadic_parameter_declaration: {name: declarator.~identifier, type: '*', variadic: true}
  '...': {variadic: true}

calls:
  new_expression: {callee: type, constructs: true}
callee_spellings: {'\btemplate\s+': ''}
route_signs: [CROW_ROUTE, httplib, ADD_METHOD_TO]
routes:
  - 'CROW_ROUTE\(\w+, "(?P<path>[^"]*)"\)(?:\s*\.methods\((?:"|crow::HTTPMethod::)(?P<method>\w+)(?:"_method)?\))?'
  - '\.(?P<method>Get|Post|Put|Patch|Delete)\(\s*"(?P<path>/[^"]*)",(?=\s*\[)'
  - 'ADD_METHOD_TO\((?P<handler>[\w:]+), "(?P<path>[^"]*)"(?:, (?:drogon::)?(?P<method>Get|Post|Put|Patch|Delete)\))?'

loops: {any: [{kind: for_range_loop}]}
locals: {init_declarator: ''}  # a guard does its work by living
