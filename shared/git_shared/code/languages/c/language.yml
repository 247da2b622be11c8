# C. The keys are explained in git_shared/code/language.py.
comments: {kind: comment}
missed_comments: '#[ \t]*(?:define|undef|pragma)\b(?>(?:[^"\n/]|"(?>(?:[^"\\\n]|\\.)*)"|/(?!/))*)(//.*)'
strings: [string_content, escape_sequence, character]
has_preprocessor: true
# Macros. Each pattern starts with a fixed character, which keeps the search quick.
disguises:
  # The head of a loop.
  '(\n[ \t]++)(?=\w*(?:FOREACH|FOR_EACH|for_?each))\w++(?=\s*\((?>(?:[^();{}]|\([^();]*\))*)\)\s*+[{\w])': '\1while'
  # The head of a function with several arguments gets a type, so that it is a definition.
  '(\n(?:static )?)(?=[A-Z]\w++\(\w+,(?>[^();{}]*)\)\s*+\{)(?!\w*TEST)[A-Z]{2}(?=[A-Z\d_]+\()': '\1_ '
  # A line that opens or closes a namespace, or the like.
  '\n(?=[A-Z])(?:[A-Z]+_)*?(?:BEGIN|END)_[A-Z_]+(?=\r?\n)': '\n'
  # Attributes.
  '\] ?__attribute__ ?\(\((?:[^()]|\([^()]*\))*\)\)': ']'
  '__(?<!\w__)(?:unused|dead|packed|user|init|exit|must_check|maybe_unused|always_inline)\b': ''
  '([\n\t (])(?<!define )(?<!def )(?=[A-Z])(?:[A-Z]+_)*?(?:ATTR_[A-Z_]+|[A-Z]+_(?:API|EXPORT|UNUSED|NORETURN|INLINE|CONSTEXPR\w*))\b(?:\([\w, ]*\))?(?=[ \n][A-Za-z_])': '\1'
  ' (?<=\w )(?<!define )(?:\w*UNUSED(?=[,)])|\w++\([\d, ]+\)(?=\s+\w+\())': ''
  # The types of <sys/queue.h>, a piece of a format, and an operator as an argument.
  '_(?:HEAD|ENTRY)\([\w, ]+\)(?=\s+\w)': ''
  '" [A-Z]\w+(?= ")': '"'
  ', [<>=]=?(?=\))': ', x'

shapes:
  blocks: [compound_statement, field_declaration_list, declaration_list, labeled_statement]
  quoted: [string_literal]
  literals: ["null", "true", "false", char_literal, preproc_arg]
  atoms: [char_literal, "null"]
  wrappers: [parenthesized_expression, expression_statement]
  collections: [initializer_list, enumerator_list]
  pairs:
    initializer_pair: {name: designator}
    enumerator: {name: name}
  assignments:
    init_declarator: {name: declarator.~identifier, value: value, declares: true}
    assignment_expression: {name: left}
    preproc_def: {name: name, value: value}
  typed: {declaration: type, parameter_declaration: type, field_declaration: type}
  binders: {declaration: declarator, parameter_declaration: declarator}
flow:
  branches: [if_statement]
  open_branches: [preproc_if, preproc_ifdef, preproc_elif, preproc_elifdef]
  negated_branches: ['#ifndef', '#elifndef']
  otherwise: [else_clause, preproc_else]
  loops: [for_statement, while_statement, do_statement]
  switches: [switch_statement]
  cases: [case_statement]
  exits: [return_statement, break_statement, continue_statement, goto_statement]
  condition: condition.value|condition
  throwing: '^(?:_?exit|abort|errx?|fatalx?|die|panic|std\.(?:exit|abort|terminate))$'
  asserting: '^(?:assert|[A-Z_]*ASSERT)$'
  failure: '^-(?:1|E[A-Z]+)$|^EXIT_FAILURE$'

definitions:
  - &by_macro  # `TEST(Suite, name) { ... }`
    kind: function_definition
    is: function
    name: declarator.parameters.-1
    is_property: true
    is_qualified: true
    signature: '{call}'
    is_override: true
    head: '(TYPED_)?TEST(_[A-Z])?\('
  - <<: *by_macro  # `PHP_METHOD(Cart, pay) { ... }`
    owner: declarator.parameters.0
    head: '(static )?_ \w*METHOD\(\w+, \w+\)'
  - <<: *by_macro  # `HOOK(int, close, int fd) { ... }`
    name: declarator.parameters.1
    head: '(static )?_ \w+\((void|int|char|long|bool|\w+_t), \w+[,)]'
  - <<: *by_macro  # `NODE_METHOD(Cart::pay) { ... }`, but not the constructor `URL(Text) { ... }`
    name: declarator.parameters.0|declarator.0
    head: '(static )?(_ )?[A-Z\d_]+\((?!void\))[\w:]+(,[^()]*)?\)\s*\{'
    when: {not: {regex: '^[A-Z\d]+\(', inside: {kind: field_declaration_list}}}
  - {kind: declaration, is: extension, name: '', head: '(static )?[A-Z\d]+_[A-Z\d_]+\([^()]*\);', when: {inside: {kind: field_declaration_list}}}
  - &function
    kind: function_definition
    is: function
    name: declarator.~function_declarator.declarator
    via: declarator.~function_declarator
    is_qualified: true
  - <<: *function
    kind: declaration
    is_prototype: true
    when:
      has: &declares_function
        field: declarator
        any:
          - &named_function {kind: function_declarator, not: {has: {kind: parenthesized_declarator}}}
          - {not: {kind: init_declarator}, has: {stopBy: {kind: parameter_list}, <<: *named_function}}
      not: {regex: '^static\b', not: {inside: {kind: field_declaration_list}}}
  - {kind: preproc_function_def, is: function, is_global: true}
  - {kind: preproc_def, is: constant, is_global: true, when: {has: {kind: preproc_arg}}}
  - {kind: type_definition, is: class, name: declarator.~type_identifier, members: type.body, when: {has: {has: {kind: field_declaration_list}}}}
  - {kind: type_definition, is: type, name: declarator.~type_identifier}
  - {kind: struct_specifier, is: class, members: body, when: &has_body {has: {field: body, regex: .}, not: {inside: {kind: type_definition}}}}
  - {kind: union_specifier, is: class, members: body, when: *has_body}
  - {kind: enum_specifier, is: type, when: *has_body}
  - kind: declaration
    is: variable
    name: declarator.~identifier
    when: {not: {any: [{has: *declares_function}, {regex: '^extern\b'}, {inside: {kind: field_declaration_list}}]}}
closures: [compound_statement]
modifiers: '\b(?:static|inline|extern|virtual|explicit|constexpr|consteval|friend|__\w+)\b(?: "C"|\(\(.*?\)\))?|\[\[.*?\]\]|#\s*define'
signature: "{returns} {call}"
variadic: '\.\.\.'
member: '(?!using |typedef |friend )(?:[\w:]+(?:<[^;(]*>)?[ *&]+)+(?!operator\b)(?P<name>\w+)(?:\[.*\])* ?[;,=:{](?!:)'
public:
  not:
    any:
      - {has: {kind: storage_class_specifier, regex: static}, not: {inside: {kind: field_declaration_list}}}
parameters:
  parameter_declaration: {name: declarator.~identifier, type: '*'}
  variadic_parameter: {variadic: true}
  identifier: {}  # a macro's

# A static prototype only makes a name known earlier, as an import does.
imports:
  any:
    - kind: preproc_include
    - {kind: declaration, regex: '^static\b', has: *declares_function, not: {inside: {kind: field_declaration_list}}}
calls:
  call_expression: {callee: function}
callee_spellings: {'->': .}
numbers: [number_literal]
loops: {any: [{kind: for_statement}]}
number_uses:
  operand: [binary_expression, conditional_expression]
  argument: [argument_list]
  keyed: [initializer_pair, assignment_expression]
locals: {init_declarator: declarator.~identifier}
queries: ['^(?:sqlite3_exec|PQexec\w*|mysql_(?:real_)?query|curl_easy_perform)$']
smells:
  unreachable_code:
    any: [{kind: return_statement}, {kind: goto_statement}]
    inside: {kind: compound_statement}
    precedes: {any: [{kind: expression_statement}, {kind: return_statement}, {kind: if_statement}]}
