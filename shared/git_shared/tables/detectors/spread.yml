# What the Influence and Complexity detectors look for. The notation is that of risk.yml.

influence:
  shared_paths: [shared/, lib/, core/, "**/packages/*/"]
  least_call_sites: 10

concurrency:
  primitives:
    - '\bPromise\.(?:all|allSettled|race|any)\b|\bnew (?:Shared)?Worker\b|\bAtomics\.|\b(?:forkJoin|pLimit|pMap)\b(?=\()'
    - '\basyncio\.(?:gather|create_task|ensure_future|wait|as_completed|to_thread|TaskGroup|Lock|Queue|Semaphore|Event)\b|\b(?:threading|multiprocessing)\.[A-Z]\w+|\b(?:Thread|Process)PoolExecutor\b|\brun_in_executor\b'
    - '(?<![\w.])(?:Thread(?!\(\w+=)|Thread(?=\((?:target|daemon|name)=)|R?Lock|(?:Bounded)?Semaphore|Mutex)(?=\(|\.new|\.start|::new)|(?<=await )gather(?=\(\*)|\.lock\(\)(?=\.await|\.unwrap)'
    - '^\s*go [\w.]+(?=\()|\bsync\.(?:RW)?(?:Mutex|WaitGroup|Once|Map|Cond)\b|\berrgroup\.\w+|\bsingleflight\.\w+|\batomic\.[A-Z]\w+|\bmake\(chan\b|^\s*select \{|\.R?Lock\(\)|\bwg\.Go\b'
    - '\b(?:tokio|thread|task|rayon|rt)::(?:spawn\w*|scope)\b|\b(?:try_)?join(?:_all\b|!)|\bselect!|\b(?:mpsc|oneshot|broadcast)::\w*channel|\bRwLock::new|\bbuffer_unordered\b|\bFuturesUnordered\b|\bJoinSet\b|\b(?:into_)?par_iter\b|\b(?:spawn_blocking|block_in_place)\b'
    - '\bsynchronized(?:Set|Map|List)?\b|\bCopyOnWriteArray\w+|\bThreadLocal(?=<)|\bvolatile(?= [\w<>.]+ \w)|\bCompletableFuture\.(?:\w+Async|allOf|anyOf)|\bExecutors\.\w+|(?i:executor)\w*\.(?:submit|execute|schedule\w*)\b|\b(?:Reentrant\w*Lock|CountDownLatch|ConcurrentHashMap|ConcurrentLinked\w+|\w+BlockingQueue|Atomic(?:Integer|Long|Boolean|Reference|Bool|Usize|U\d+|I\d+))\b|\.parallelStream\b|@Async\b'
    - '\bConcurrent::\w+|\bParallel\.(?:each|map|For\w*)|\.synchronize\b|\bRactor\.new|\bTask\.(?:WhenAll|Run)\b|\bpthread_create\b|\bstd::(?:thread|mutex|async)\b|\bDispatchQueue\b'

algorithm:
  # Over the words of a new function's or class's name.
  names: '\b(?:(?:binary|depth first|breadth first|fuzzy) (?:search|match)|(?:merge|quick|heap|radix|topo|topological|insertion) ?sort|bfs|dfs|dijkstra|levenshtein|edit distance|shortest path|knapsack|lcs|(?:detect|find|has) cycles?|haversine|crc\d*)\b'
  structures: '\b(?:trie|heap|lru|lfu|bloom filter|ring buffer|linked list|union find|disjoint set|priority queue|skip list|(?:interval|segment|binary|search|radix|b) tree|token bucket|deque)\b'
  primitives: '\b(?:heapq|bisect|graphlib|heap)\.\w+(?=\()|\b(?:PriorityQueue|BinaryHeap)(?=[<(:])|\bsort\.Search\b|(?<=\.)(?:bsearch|binary_search|[bB]inarySearch)\b'
  loop: '^\s*(?:for|while|loop|until)\b|\.(?:each\w*|times|forEach|upto)\b'
  computed_index: '\w\[[^\]"'':]*\w ?[-+] ?\w[^\]]*\]|\]\[[a-z]\]|\b(?:lo|low|left) ?<=? ?(?:hi|high|right)\b'
  least_lines: 6

commits:
  unfinished: '(?i)^(?:(?:fixup|squash|amend)! |\W*(?:wip|tmp|temp)\b(?! (?:file|dir|folder|table))|work in progress|do not merge|作業中|一時保存|仮コミット)|[(\[: ]wip[)\]]?$'
  vague: '(?i)^(?:\w+(?:\([^)]*\))?: )?(?:\W*|oops\b.*|fix(?:e[sd])?(?: (?:it|again|ci|lint|tests?|typos?|build))?|updates?|changes?|more|stuff|typo|lint|tests?|try(?: again)?|debug|save|checkpoint|clean ?up|minor(?: fix(?:es)?)?|(?:address )?(?:review|pr) (?:comments|feedback|fixes)|asdf|修正|更新|微修正|typo修正)\W*$'
  least_vague: 2
  conventional: '^(\w+)(?:\(([^)]*)\))?!?: '
  purposes: feat fix
  housekeeping: refactor style
  tidying: '(?i)^(?:chore\S*: )?(?:re-?format|run (?:prettier|black|gofmt|rustfmt|rubocop)|(?:big )?lint clean ?up|unrelated)\b'
  least_scopes: 3
  least_reformatted_files: 3
  least_reformatted_lines: 100
