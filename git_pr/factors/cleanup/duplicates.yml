least_copies: 3
least_lines: 3
least_distinct_words: 6
# Of the names and literals, position by position.
least_likeness: 0.85
# The tokens that a block needs, by how many of its copies the branch adds. One more copy of a
# short passage is usually the project's own idiom.
least_tokens: {1: 40, 2: 36, 3: 24}
sure_tokens: 40 # shorter copies may be boilerplate that the language asks for
