# Over the words of a new function's or class's name.
names: '\b(?:(?:binary|depth first|breadth first|fuzzy) (?:search|match)|(?:merge|quick|heap|radix|topo|topological|insertion) ?sort|bfs|dfs|dijkstra|levenshtein|edit distance|shortest path|knapsack|lcs|(?:detect|find|has) cycles?|haversine|round robin|(?:exponential )?backoff|tokeni[sz]e|crc\d*)\b'
structures: '\b(?:trie|heap|lru|lfu|bloom filter|ring buffer|linked list|union find|disjoint set|priority queue|skip list|(?:interval|segment|binary|search|radix|b) tree|token bucket|deque)\b'
primitives: '\b(?:heapq|bisect|graphlib|heap)\.\w+(?=\()|\b(?:PriorityQueue|BinaryHeap)(?=[<(:])|\bsort\.Search\b|(?<=\.)(?:bsearch|binary_search|[bB]inarySearch)\b'

# Lines, without their strings.
loop: '^\s*(?:\}? ?\w+: )?(?:for(?:each)?|while|loop|until|do|repeat)\b|\.(?:each\w*|times|forEach|upto)\b'
jump: '\b(?:break|continue)\b'
# One that works something out: arithmetic, a computed index, a counter, or a list of work to do.
step:
  - '[\w)\]] (?:[-*/%]|\+(?! *["''`])(?<!["''`] \+)) [\w(]|\w\[[^\]"'':]*\w ?[-+] ?\w[^\]]*\]|\]\[[a-z]\]'
  - '[\w\])] [-+*/%]= [\w(]|[\w\]](?:\+\+|--)(?![-+])|(?:\+\+|--)[a-z]'
  - '(?i:\b(?:stack|queue|visited|frontier|memo|dp)\w*(?:\.|->|\[))|\b(?:std::)?swap\('
bits: '[\w)\]] ?(?:<<|>>>?)=? ?\(?\d|[\w)\]] [&|^]=? [(~]*(?:0[xb]|\d|\w*mask)|\w \^=? \w'
mathematics: '(?i)\b(?:pow|sqrt|exp|log(?:2|10)|math\.log|sin|cos|atan2?|hypot)f?\(|[\w)] \*\* [\w(]'
# Over words: a line that only places something on a screen, or reports progress.
layout: '\b(?:render|draw|display|paint|layout|margin|padding|inset|frame|bounds|font|px|dp|style|css|constraints?|print\w*|log|logger|(?:success|fail|error)\w* count)\b'

least_lines: 6
least_steps: 3 # inside or around a loop
least_bit_lines: 3
least_formula_steps: 4 # with no loop, one of which is `mathematics`
least_new: 0.25 # of the function's lines, comments included, are new code
least_share: 0.12 # of the function's new lines are steps, or jumps among several loops
