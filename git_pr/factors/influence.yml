shared_folders: '(?:^|/)(?:shared|lib|core|packages/[^/]+)/'
least_call_sites: 10
