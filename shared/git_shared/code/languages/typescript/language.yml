# The keys are explained in git_shared/code/language.py.
comments: {any: [{kind: comment}, {kind: hash_bang_line}]}
directives: '^/// *<(?:reference|amd-)|(?://|/\*+|^\*) *@(?:ts-\w|jsx\w*\b|flow\b|(?:jest|vitest)-environment|vite-ignore)|/\* *(?:webpack[A-Z]\w+:|[#@]__(?:PURE|NO_SIDE_EFFECTS)__)|^//# source(?:Mapping)?URL='
strings: [string_fragment, escape_sequence, regex_pattern]

shapes:
  blocks: [statement_block, class_body, switch_body, interface_body]
  quoted: [string, template_string]
  literals: ["null", undefined, "true", "false", regex]
  interpolations: [template_substitution]
  atoms: [regex]
  ignored: [empty_statement]
  telling_braces: [arrow_function]
  wrappers: [parenthesized_expression, expression_statement, formal_parameters, required_parameter]
  collections: [object, array, enum_body, object_pattern, object_type]
  pairs:
    pair: {name: key}
    enum_assignment: {name: name}
  assignments:
    variable_declarator: {name: name, value: value, declares: true}
    public_field_definition: {name: name, value: value}
    assignment_expression: {name: left}
    augmented_assignment_expression: {name: left}
  typed: {required_parameter: type, optional_parameter: type, variable_declarator: type, public_field_definition: type}
  binders: {for_in_statement: left, catch_clause: parameter, arrow_function: parameter|parameters, function_expression: parameters}
flow:
  branches: [if_statement]
  otherwise: [else_clause]
  loops: [for_statement, for_in_statement, while_statement, do_statement]
  switches: [switch_statement]
  cases: [switch_case, switch_default]
  tries: [try_statement]
  handlers: [catch_clause]
  finalizers: [finally_clause]
  exits: [return_statement, throw_statement, break_statement, continue_statement]
  throwing: '^process\.exit$'

definitions:
  - {kind: function_declaration, is: function}
  - {kind: generator_function_declaration, is: function}
  - {kind: function_signature, is: function, is_prototype: true}
  - {kind: method_definition, is: function}
  - {kind: abstract_method_signature, is: function}
  - {kind: method_signature, is: function, when: {inside: {kind: interface_body}}}
  - {kind: class_declaration, is: class, members: body}
  - {kind: abstract_class_declaration, is: class}
  - {kind: interface_declaration, is: interface, members: body}
  - {kind: type_alias_declaration, is: type, members: value, when: {has: {kind: object_type}}}
  - {kind: type_alias_declaration, is: type}
  - {kind: enum_declaration, is: type}
  - kind: variable_declarator
    is: function
    via: value
    when: &holds_function
      has: {field: value, any: [{kind: arrow_function}, {kind: function_expression}]}
  - {kind: public_field_definition, is: function, via: value, when: *holds_function}
  - kind: pair
    is: function
    name: key
    via: value
    head: '\S+:\s*(async\b|function\b|\(|\w+\s*=>)'
    when:
      <<: *holds_function
      inside: {inside: {any: [&whole_module {kind: assignment_expression, regex: '^module\.exports\s*='}, {kind: pair, regex: '^(methods|computed|watch):'}]}}
  - {kind: pair, is: extension, name: key, head: 'watch:\s*\{'}  # apart from what they watch
  - kind: pair  # a Vue watcher, whose own function is always called `handler`
    is: function
    name: key
    is_property: true
    head: '\S+:\s*\{[^{}]*\bhandler\b'
    when: {inside: {inside: {kind: pair, regex: '^watch:'}}}
  - {kind: function_expression, is: function, when: {inside: *whole_module}}
  - {kind: class, is: class, members: body, when: {inside: *whole_module}}
  - kind: function_expression  # a script that wraps itself in one has its definitions there
    is: extension
    name: ''
    when: &wraps_script
      inside:
        stopBy: {not: {any: [{kind: parenthesized_expression}, {kind: call_expression}, {kind: arguments}]}}
        kind: expression_statement
        inside: {kind: program}
        regex: '^(\$|jQuery|\$\(document\)\.ready)?\(\s*(async )?(function\s*)?\('
  - {kind: arrow_function, is: extension, name: '', when: *wraps_script}
  - kind: assignment_expression
    is: function
    name: left.property
    via: right
    when:
      inside: {kind: expression_statement, inside: {kind: program}}
      has: {field: right, any: [{kind: arrow_function}, {kind: function_expression}]}
      regex: '^(module\.)?(exports|\w+\.prototype|\w+)\.\w+\s*='
      not: {regex: '^(module\.exports\s*=|window\.|document\.)'}
  - kind: variable_declarator
    is: variable
    when:
      has: {field: name, kind: identifier}
      inside: {inside: {any: [{kind: program}, {kind: export_statement}]}}
      not: {regex: '^\w+\s*=\s*require\('}
closures: [arrow_function, function_expression, generator_function, class]
returns: return_type
signature: "{call}: {returns}"
decorators: [decorator]
bases: [class_heritage, extends_type_clause]
member: '(?:(?:public|private|protected|readonly|declare|override) )*(?P<name>[\w$]+)(?:(?P<optional>\?)|!)?(?::| =(?! (?:async )?\())'
public_member: '(?:readonly )?[\w$]+\??:'
field_marks: [accessibility_modifier, readonly]
public:
  any:
    - inside: {any: [{kind: export_statement}, {kind: lexical_declaration, inside: {kind: export_statement}}]}
    - kind: assignment_expression
    - inside: *whole_module
    - inside: {any: [{kind: class_body}, {kind: interface_body}]}
      not: {has: {any: [{kind: accessibility_modifier, regex: private|protected}, {kind: private_property_identifier}]}}
exports: '^export\s+(?:type\s+)?\{([^}]*)\}(?!\s*from)|^export\s+default\s+([\w$()''", .]+);?\r?$|^(?:module\.)?exports(?:\.\w+)?\s*=\s*(\{[^}]*\}|\w+;?\r?$)'
parameters:
  required_parameter: {name: pattern, type: type, default: value}
  optional_parameter: {name: pattern, type: type, optional: true}

imports:
  any:
    - kind: import_statement
    - {kind: export_statement, has: {field: source, kind: string}}
    - {kind: call_expression, has: {field: function, regex: '^(require|import)$'}}
calls:
  call_expression: {callee: function}
  new_expression: {callee: constructor, constructs: true}
routes:
  - '\.(?:(?<=[aA]pp\.)|(?<=outer\.|outes\.|erver\.)|(?<=fastify\.)|(?<=\br\.))(?P<method>get|post|put|patch|delete|all)\(\s*["''`](?P<path>/[^"''`]*)["''`]\s*,(?:[^\n]*?(?P<handler>[\w.]+)\s*\);?$)?'
  - '@(?P<method>Get|Post|Put|Patch|Delete|All)\(\s*(?:["''](?P<path>[^"'']*)["''])?\s*\)'
route_prefix: '^@Controller\((?P<given>)'
route_mount: '\.use\((?P<given>)(?:["''`]/|[A-Z_]{2,}\b|[\w.]*(?i:path|prefix)\b)[^\n]{0,200}, (?P<name>\w+)\)'
route_files:
  - '(?:^|/)app/(?P<path>(?:.*/)?)(?:route|page)\.\w+$'
  - '(?:^|/)src/routes/(?P<path>(?:.*/)?)\+server\.\w+$'
  - '(?:^|/)pages/(?P<path>api/.*?)(?:/index)?\.\w+$'
  - '(?:^|/)server/(?P<path>api/.*?)(?:/index)?\.(?P<method>get|post|put|patch|delete)\.\w+$'

loops:
  any:
    - kind: for_statement
    - kind: for_in_statement
    - {kind: while_statement, regex: '^while \([\w.]+\.length'}
    - kind: call_expression
      has: {field: function, has: {field: property, regex: '^(forEach|map|flatMap)$'}}
numbers: [number]
number_uses:
  operand: [binary_expression, augmented_assignment_expression, ternary_expression]
  argument: [arguments]
  keyed: [pair, assignment_expression]
locals: {variable_declarator: name}
checked_imports: .
awaited_in_loop:
  inside:
    kind: await_expression
    inside:
      any: [{kind: for_statement}, {kind: while_statement}, {kind: for_in_statement, not: {regex: '^for\s+await'}}]
      stopBy: {any: [{kind: arrow_function}, {kind: function_expression}, {kind: function_declaration}]}
smells:
  map_filter:
    kind: property_identifier
    regex: ^filter$
    inside:
      kind: member_expression
      has:
        field: object
        kind: call_expression
        has: {field: function, has: {field: property, regex: ^map$}}
      # Dropping what the map left empty is the language's idiom, not waste.
      not: {precedes: {kind: arguments, regex: 'Boolean|null|undefined|\bis\b|=>\s*!{0,2}\w+(\.length[^)]*)?\s*\)|""|'''''}}
  unreachable_code:
    any: [{kind: return_statement}, {kind: throw_statement}]
    inside: {kind: statement_block}
    precedes: {any: [{kind: expression_statement}, {kind: return_statement}, {kind: if_statement}]}
