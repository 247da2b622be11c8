checks_types: true
package_is_folder: true
package_private_name: '^[a-z]'
internal_paths: '(?:^|/)internal/'
functions_build_records: true
builtins: |-
  any append bool byte cap clear close complex copy delete error float32 float64 imag int int16
  int32 int64 int8 len make max min new panic print println real recover rune string uint uint16
  uint32 uint64 uint8 uintptr
concurrency: '^\s*go(?= [\w.]+\()|\bsync\.(?:RW)?(?:Mutex|WaitGroup|Once|Map|Cond)\b|\berrgroup\.\w+|\bsingleflight\.\w+|\batomic\.[A-Z]\w+|\bmake\(chan\b|^\s*select \{|\.R?Lock\(\)|\bwg\.Go\b'
environment_reads: ['LookupEnv\(\s*["'']([A-Z][A-Z0-9_]+)["'']']

found:
  names: '^(?:String|GoString|Error|Unwrap|Is|Len|Less|Swap|Read|Write|Close|Scan|Value|ServeHTTP|RoundTrip|TableName|(?:Unm|M)arshal\w+|(?:Before|After)(?:Save|Create|Update|Delete|Find))$'

packages:
  public_hosts: [
    github.com, golang.org, google.golang.org, cloud.google.com, gopkg.in, go.uber.org,
    go.opentelemetry.io, go.etcd.io, go.mongodb.org, gorm.io, k8s.io, sigs.k8s.io, modernc.org,
  ]
  are_imported_by_name: true

tests:
  names: '(.+)_test'
  switched_off: '//go:build (?![!(]|linux|darwin|windows|unix|go1)' # a tag, and not a platform
  cases:
    - '^func ((?:Test(?!Main\b)|Benchmark|Fuzz)\w+)\b(?!.*(?:\n.*){0,3}RunSpecs)' # not Ginkgo's bootstrap
    - '^[ \t]*(?:t\.Run\(|It\()(")(.+?)",'
    - '^[ \t]*name:\s+(")(.+?)",(?=(?s:.*)t\.Run\(\w+\.name)' # a row of a table
  runners:
    - {marker: go.mod, all: go test ./..., some: 'go test {packages}'}
