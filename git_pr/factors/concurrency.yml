primitives:
  - '\bPromise\.(?:all|allSettled|race|any)\b|\bnew (?:Shared)?Worker\b|\bAtomics\.|\b(?:forkJoin|pLimit|pMap)\b(?=\()'
  - '\basyncio\.(?:gather|create_task|ensure_future|wait|as_completed|to_thread|TaskGroup|Lock|Queue|Semaphore|Event)\b|\b(?:threading|multiprocessing)\.[A-Z]\w+|\b(?:Thread|Process)PoolExecutor\b|\brun_in_executor\b'
  - '(?<![\w.])(?:Thread(?!\(\w+=)|Thread(?=\((?:target|daemon|name)=)|R?Lock|(?:Bounded)?Semaphore|Mutex)(?=\(|\.new|\.start|::new)|(?<=await )gather(?=\(\*)|\.lock\(\)(?=\.await|\.unwrap)'
  - '^\s*go [\w.]+(?=\()|\bsync\.(?:RW)?(?:Mutex|WaitGroup|Once|Map|Cond)\b|\berrgroup\.\w+|\bsingleflight\.\w+|\batomic\.[A-Z]\w+|\bmake\(chan\b|^\s*select \{|\.R?Lock\(\)|\bwg\.Go\b'
  - '\b(?:tokio|thread|task|rayon|rt)::(?:spawn\w*|scope)\b|\b(?:try_)?join(?:_all\b|!)|\bselect!|\b(?:mpsc|oneshot|broadcast)::\w*channel|\bRwLock::new|\bbuffer_unordered\b|\bFuturesUnordered\b|\bJoinSet\b|\b(?:into_)?par_iter\b|\b(?:spawn_blocking|block_in_place)\b'
  - '\bsynchronized(?:Set|Map|List)?\b|\bCopyOnWriteArray\w+|\bThreadLocal(?=<)|\bvolatile(?= [\w<>.]+ \w)|\bCompletableFuture\.(?:\w+Async|allOf|anyOf)|\bExecutors\.\w+|(?i:executor)\w*\.(?:submit|execute|schedule\w*)\b|\b(?:Reentrant\w*Lock|CountDownLatch|ConcurrentHashMap|ConcurrentLinked\w+|\w+BlockingQueue|Atomic(?:Integer|Long|Boolean|Reference|Bool|Usize|U\d+|I\d+))\b|\.parallelStream\b|@Async\b'
  - '\bConcurrent::\w+|\bParallel\.(?:each|map|For\w*)|\.synchronize\b|\bRactor\.new|\bTask\.(?:WhenAll|Run)\b|\bpthread_create\b|\bstd::(?:thread|mutex|async)\b|\bDispatchQueue\b'
