# Besides each language's own, in its conventions.yml.
primitives:
  - '(?<![\w.])(?:Thread(?!\(\w+=)|Thread(?=\((?:target|daemon|name)=)|R?Lock|(?:Bounded)?Semaphore|Mutex)(?=\(|\.new|\.start|::new)|(?<=await )gather(?=\(\*)|\.lock\(\)(?=\.await|\.unwrap)'
  - '\bParallel\.(?:each|map)'
# These also serve one thread, as a variable that a closure can change.
doubtful: '^(?:new )?Atomic[A-Z]'
