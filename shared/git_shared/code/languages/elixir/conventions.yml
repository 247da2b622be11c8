tests:
  names: '(.+)_test'
  cases: ['^[ \t]*test (")(.+?)"']
  runners:
    - {marker: mix.exs, all: mix test, some: 'mix test {paths}'}
