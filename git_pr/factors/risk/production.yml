sure_paths: '(?:^|[/._-])prod(?:uction)?(?:[/._-]|$)'
paths:
  - '(?:^|/)(?:dockerfile|containerfile|procfile|caddyfile|(?:fly|netlify|wrangler|railway)\.toml|vercel\.json|(?:render|serverless)\.ya?ml|nginx[^/]*\.conf)$'
  - '(?:^|/)(?:(?:puma|unicorn)\.rb|gunicorn[._]conf\w*\.py|uwsgi[^/]*\.ini|supervisord\.conf|[^/]+\.service)$'
  - '\.tf$|\.tfvars$|(?:^|/)(?:k8s|kubernetes|helm|charts|kustomize|deploy|deployments?|ansible|infra)/|(?:^|/)deploy(?:[^/]*\.(?:ya?ml|sh)|\.rb)$'
elsewhere: '(?:^|[/._-])(?:dev|development|local|test|staging|examples?|sample|devcontainer)(?:[/._-]|$)'
setting_code: 'config|settings|deploy' # code in such a path may be a setting
