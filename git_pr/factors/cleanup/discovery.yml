# What a framework or a runtime finds without being told, in any language. Each language's
# conventions.yml adds its own under `found`.
names:
  - '^(?:main|init|_|__\w+__|initialize|Meta|Config|Command|Migration|up|down|change|perform|call|handle|handler|lambda_handler|run|setup|teardown|logger|log)$'
  - '^(?:metadata|config|middleware|loader|action|meta|load|render|on[A-Z]\w+|\w+Callback)$'
  - '^(?:visit|clean|validate|resolve|do|on|handle|render|test|to)_\w+$|^\w+_v?\d+$'
