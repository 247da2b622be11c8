dots_read_fields: true
checks_types: true
paths_walk_modules: true
functions_build_records: true
program_and_library: [main.rs, lib.rs]
barrels: '(?:^|/)(?:mod|lib)\.rs$'
concurrency: '\b(?:tokio|thread|task|rayon|rt)::(?:spawn\w*|scope)\b|\b(?:try_)?join(?:_all\b|!)|\bselect!|\b(?:mpsc|oneshot|broadcast)::\w*channel|\bRwLock::new|\bbuffer_unordered\b|\bFuturesUnordered\b|\bJoinSet\b|\b(?:into_)?par_iter\b|\b(?:spawn_blocking|block_in_place)\b|\bAtomic(?:Bool|Usize|U\d+|I\d+)\b'
environment_reads: ['env::var(?:_os)?\(\s*["'']([A-Z][A-Z0-9_]+)["'']']

found:
  plain_decorators: '^#\[(?:derive|inline|must_use|doc)\b'

packages:
  public_hosts: [crates.io, index.crates.io]
  registry_files: [.cargo/config.toml, .cargo/config]
  are_imported_by_name: true

tests:
  names: ['(.+)_test', 'test_(.+)', 'tests()']
  paths: '(?<![^/])tests/.+(?<!/mod)\.rs$'
  inline: '#\[(?:cfg\(test\)|(?:tokio::)?test)\]'
  cases: ['^[ \t]*#\[(?:tokio::|rs)?test\][^{]{0,300}?\bfn (\w+)']
  runners:
    - {marker: Cargo.toml, all: cargo test}
  tasks:
    - {marker: Cargo.toml, holds: '(?m)^\[workspace\]', all: cargo test --workspace}
