dialects:
  - {name: c, grammar: c, suffixes: [.c]}
  - {name: cpp, grammar: cpp, adds: [cpp], suffixes: [.cpp, .cc, .cxx, .hpp, .hh, .hxx, .ipp, .ino]}
  # A header may be in either language, and C++ is nearly a superset.
  - {name: c, grammar: cpp, adds: [cpp], suffixes: [.h]}
comments: slashes
