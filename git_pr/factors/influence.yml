shared_folders: '(?i)(?:^|/)(?<!views/)(?:shared|lib|core|packages/[^/]+)/'
least_call_sites: 10
