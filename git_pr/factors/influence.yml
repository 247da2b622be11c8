shared_folders: '(?i)(?:^|/)(?<!views/)(?:shared|lib|core|packages/[^/]+)/'
least_call_sites: 10
common_methods: '(?:to|as|get|set|is)[A-Z_]' # which libraries have too
