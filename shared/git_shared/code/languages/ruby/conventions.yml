blocks_share_locals: true
implicit_self: true
calls_without_brackets: true
classes_are_autoloaded: true
values_are_always_public: true
start_up_scripts: '/initializers/'
schema_dumps: '/schema\.rb$'
concurrency: '\bConcurrent::\w+|\.synchronize\b|\bRactor\.new'
environment_reads: ['ENV(?:\.fetch\(|\[)\s*["'']([A-Z][A-Z0-9_]+)["'']']

found:
  files: '(?:^|/)(?:settings|config|initializers)/.*\.rb$'
  folders: '(?:^|/)(?:controllers|generators|policies|serializers|avo|admin|tasks|channels|previews|validators)(?:/.*)?\.(?:rb|rake)$'
  names: '^(?:as_json|initialize_(?:copy|dup|clone)|method_missing|respond_to_missing\?|inherited|included|extended|inspect|\w+=)$'
  plain_bases: '^(?:ApplicationRecord|ActiveRecord::Base)$'

packages:
  public_hosts: [rubygems.org]

tests:
  names: ['(.+)_(?:test|spec)', 'test_(.+)']
  cases:
    - '^[ \t]*(?:it|test|specify|scenario)[ (]\s*(["''])(.+?)\1'
    - '^[ \t]*def (test_\w+)'
  runners:
    - &rspec {marker: .rspec, all: bundle exec rspec, some: 'bundle exec rspec {paths}', takes: '_spec\.rb$'}
    - {<<: *rspec, marker: spec/spec_helper.rb, holds: '[Rr][Ss]pec'}
    - {marker: bin/rails, needs: test/test_helper.rb, beside: test/test_helper.rb, all: bin/rails test, some: 'bin/rails test {paths}'}
    - {marker: bin/test, all: bin/test, some: 'bin/test {paths}'}
    - {marker: Rakefile, holds: 'TestTask|task :test', all: bundle exec rake test}
