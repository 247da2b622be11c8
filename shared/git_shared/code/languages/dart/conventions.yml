tests:
  names: '(.+)_test'
  cases: ['^[ \t]*test\(\s*(["''])(.+?)\1']
  runners:
    - {marker: pubspec.yaml, holds: flutter_test, all: flutter test, some: 'flutter test {paths}'}
