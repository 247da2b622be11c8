reexporting_files: '(?:^|/)(?:__init__|compat|_compat|conftest)\.py$|\.pyi$|\.d\.ts$'
# Matched against "MODULE NAME".
implicit_imports: '^__future__ | (?:React|h|jsx|_\w*|signals|receivers)$'
waiver: '(?i)noqa|unused|eslint-disable|biome-ignore|type: ignore'
typed_comment: '\{@(?:link|value)[^}]{0,200}|(?:@see|@throws|@type|@param \{|@returns? \{|@typedef|@extends|# type:|\[`)[^\n]*|\* @[\w-]+ [^\n]*|\* @[A-Z]\w*|(?<= )\[[A-Z]\w*[\].]'
reflection: '\b(?:locals\(|binding\b|eval\b|noqa|compact\(|get_defined_vars|(?:include|require)(?:_once)? [$_])'
# A variable that keeps a resource open.
held: '\busing\b'
generated_accessors: '@(?:Getter|Data|Delegate|Builder|Entity|Value(?!\())\b|SerializedName'
code_in_comment:
  - '(?://|#)(?![/!])\s*(?:[\w.$>\[\]"-]+ (?::?=|\+=) \S+(?:.*[;(){},\]])?|(?:await |return )?[\w.:$>-]+\(.*[)({,];?)\s*$'
  - '(?://|#)(?![/!])\s*(?:(?:const|let|var|if|for|return|while|func|\} else)\b.*[;{]|[})\]]+[;,]?|return|end|(?:if|for|def|class) .*:|[\w., ]+ :?= [\w.]+\(.*\);?)\s*$'
definition_in_comment: '(?://|#) ?(?:(?:export|pub|public|private|async|static) )*(?:(?:func|fn|def|function|void) .*[({]|class [A-Z].*[:{]$|@[\w.]+\()'
least_commented_lines: 2
