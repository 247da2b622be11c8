implicit_self: true
shares_names: tree
checks_types: true
confining_word: private
view_functions: 'some View'
concurrency: '\bDispatch(?:Queue(?=\(|\.global|\.concurrent)|Group|Semaphore)\b|\bTask\.detached\b|\bwith(?:Throwing)?TaskGroup\b|\basync let\b|\bactor(?= [A-Z])|\b(?:NSLock|os_unfair_lock_lock|pthread_mutex_lock|NSRecursiveLock|OSAllocatedUnfairLock|OperationQueue)\b'
environment_reads: ['(?:\.environment\[|Environment\.get\()"([A-Z][A-Z0-9_]+)"']

found:
  names: '^(?:body|previews|main|deinit|subscript|callAsFunction|CodingKeys|\W+|\w+_Previews)$'
  plain_decorators: '^@(?:MainActor|discardableResult|available|inlinable|ViewBuilder)\b'

packages:
  public_hosts: [cdn.cocoapods.org]

tests:
  names: '([A-Z]\w*?)(?:Tests?|Spec)'
  cases:
    - '(?<!"\)\n)^[ \t]*(?:@\w+ )*(?<!@Test )func (test\w+)'
    - '@Test\b(?:\("(.+?)"|[^{]{0,300}?\bfunc (\w+))'
  runners:
    - marker: Package.swift
      holds: '(?m)^(?:(?!//).)*\.testTarget\b' # without one, `swift test` fails
      all: swift test
      some: 'swift test --filter {classes}'
      joined_by: '|'
