# Over the words of a new function's or class's name.
names: '\b(?:(?:binary|depth first|breadth first|fuzzy) (?:search|match)|(?:merge|quick|heap|radix|topo|topological|insertion) ?sort|bfs|dfs|dijkstra|levenshtein|edit distance|shortest path|knapsack|lcs|(?:detect|find|has) cycles?|haversine|crc\d*)\b'
structures: '\b(?:trie|heap|lru|lfu|bloom filter|ring buffer|linked list|union find|disjoint set|priority queue|skip list|(?:interval|segment|binary|search|radix|b) tree|token bucket|deque)\b'
primitives: '\b(?:heapq|bisect|graphlib|heap)\.\w+(?=\()|\b(?:PriorityQueue|BinaryHeap)(?=[<(:])|\bsort\.Search\b|(?<=\.)(?:bsearch|binary_search|[bB]inarySearch)\b'
loop: '^\s*(?:for|while|loop|until)\b|\.(?:each\w*|times|forEach|upto)\b'
computed_index: '\w\[[^\]"'':]*\w ?[-+] ?\w[^\]]*\]|\]\[[a-z]\]|\b(?:lo|low|left) ?<=? ?(?:hi|high|right)\b'
least_lines: 6
