# Besides each language's own, in its conventions.yml.
primitives:
  - '(?<![\w.])(?:Thread(?!\(\w+=)|Thread(?=\((?:target|daemon|name)=)|R?Lock|(?:Bounded)?Semaphore|Mutex)(?=\(|\.new|\.start|::new)|(?<=await )gather(?=\(\*)|\.lock\(\)(?=\.await|\.unwrap)'
  - '\bParallel\.(?:each|map)|\b\w*ThreadPool\w*(?=\(|\.new|::)|@Async\b'
