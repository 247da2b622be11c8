shared_folders: '(?i)(?:^|/)(?:shared|lib|core|packages/[^/]+)/'
least_call_sites: 10
