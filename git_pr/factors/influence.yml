shared_folders: '(?i)(?:^|/)(?<!views/)(?:shared|lib|core|packages/[^/]+)/'
least_call_sites: 10
# Words that stand before a call, where any other is a type.
before_calls: return else await yield new throw raise if elif unless while for in not and or try go defer assert with echo case guard match switch
common_methods: '(?:to|as|get|set|is)[A-Z_]' # which libraries have too
