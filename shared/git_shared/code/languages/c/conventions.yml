dots_read_fields: true
implicit_self: true
shares_names: tree
checks_types: true
concurrency: '\bpthread_(?:create|mutex_lock|cond_wait|rwlock_\w+)\b|\bstd::(?:j?thread(?!::)|(?<!<std::)(?:shared_|recursive_)?mutex|async|atomic|condition_variable|lock_guard|scoped_lock|unique_lock)\b|\b(?:thrd_create|QtConcurrent|QThread(?!::)|QThreadPool|QMutexLocker|g_thread_new|g_mutex_lock)\b|\b_Atomic\b|#pragma omp\b'
environment_reads: ['\bgetenv\(\s*"([A-Z][A-Z0-9_]+)"']

found:
  names: '^(?:w?main|WinMain|DllMain|LLVMFuzzer\w+|operator\b.*|~\w+|_\w+|begin|end|swap|on_\w+)$'
  plain_decorators: '^\[\[nodiscard'

tests:
  names: ['(.+?)[_-](?:unit)?tests?', 'tests?[_-](.+)', '([A-Z]\w*?)Tests?']
  cases:
    - '^(?:TYPED_)?TEST(?:_[FP])?\(\w+, (\w+)\)'
    - '^[ \t]*(?:TEST_CASE|SCENARIO)\("(.+?)"'
    - '^(?:static )?(?:void|int)\s+(test_\w+)\('
  runners:
    # Without presets of its own, a folder is built as a part of the top.
    - {marker: CMakeLists.txt, holds: '(?i)enable_testing|include\(CTest', beside: CMakePresets.json, all: ctest --test-dir build}
    - {marker: meson.build, holds: '\bproject\(', all: meson test -C build}
    - {marker: Makefile.am, holds: '(?m)^TESTS\b', all: make check}
