tests:
  names: '([A-Z]\w*?)(?:Tests?|Spec)'
  runners:
    - {marker: Package.swift, all: swift test}
