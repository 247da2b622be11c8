dialects:
  - {name: c, grammar: c, suffixes: [.c]}
  - {name: cpp, grammar: cpp, adds: [cpp], suffixes: [.cpp, .cc, .cxx, .hpp, .hh, .hxx, .ipp, .ino]}
  # A header may be in either language, and C++ is nearly a superset.
  - name: c
    grammar: cpp
    adds: [cpp]
    suffixes: [.h]
    foreign: '(?m)^(?:@(?:interface|protocol|class|import)\b|#import [<"][^>"]+\.h)' # Objective-C
comments: slashes
manifests: {'vcpkg\.json': vcpkg, 'conanfile\.(?:txt|py)': conan, 'CMakeLists\.txt': cmake}
roles:
  - {role: generated, pattern: '\.tab\.[ch]$|(?:^|/)(?:moc_\w+\.cpp|lex\.yy\.c)$'}
  - {role: test, pattern: '(?:^|/)(?:tests?[_-][^/]+|[^/]+_unittest)\.c(?:c|pp)?$|^regress/'}
  - {role: config, suffixes: [.ac, .am, .m4, .pro, .vcxproj], names: [cmakelists.txt, meson.build, conanfile.txt, conanfile.py]}
