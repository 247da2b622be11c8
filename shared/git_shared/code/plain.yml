# What is recognised in the text of a file with no grammar.

# The first line of a function; the first group that matches is its name.
function: |-
  \b(?:function|func|fun|fn|defp?|sub|proc)\s+(?:\([^)]*\)\s*|self\.)?&?(\w+)
  |\b(?:const|let)\s+(\w+)\s*=\s*(?:async\s*)?(?:\([^()]*\)[^=()]*|\w+\s*)=>
  |^\s*(?!(?:return|assert|raise|else|elif|new|puts|echo|print|with|not|go|defer|throw|await|if|for|while|switch|case|using|yield|select|create|insert)\b)(?:[\w<>\[\].*&:?]+\s+){1,6}[*&]*([A-Za-z_][\w:]*)\([^;]*$
  |^(\w+)\s*\(\)\s*\{
owner: \b(?:class|module|object|struct|trait|interface|impl|extension)\s+(\w+)
statement_of_import: ^\s*(?:import\b|from\s+\S+\s+import\b|(?:pub\s+)?use\s+[\w\\:]+.*;|using\s+[\w.]+;|#include\b|package\s+[\w.]+;?$|require(?:_relative|_once)?[\s(]+["'])
block: ^\s*\}?\s*(if|else|elif|elsif|unless|for|foreach|while|loop|with|using|try|catch|except|rescue|finally|ensure)\b
