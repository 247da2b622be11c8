# Decorators of classes whose constructors a container calls.
injected: '^@(?:Injectable|Controller|Component|Service|RestController|Repository|Resolver|Module|Processor|Directive|Pipe|Inject|Autowired|Configuration|Singleton|ApplicationScoped|RequestScoped)\b'
provided: '^@(?:Provides|Bean)\b'
alias: '\bas\b|\b(?:type)?alias|\b(?:delegate|extern)\b|\w = [\w.:]+;?$'
restricted: '\s*pub\(' # a re-export that stays inside its package
inherited_files: 'concerns/|(?:^|[/_])(?:base|abstract|application)[_./]'
unshared_files: '(?:^|/)(?:scripts?|bin|tools|tasks|config|hack)/|(?:^|/)(?:main\.go|settings\.py|\+(?:page|layout|server)[\w.]*)$'
unshared_types: '\.(?:c|cc|cpp|cxx)$' # only a header offers a type or a value
