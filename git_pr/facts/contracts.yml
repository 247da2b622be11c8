# Decorators of classes whose constructors a container calls.
injected: '^@(?:Injectable|Controller|Component|Service|RestController|Repository|Resolver|Module|Processor|Directive|Pipe|Inject|Autowired|Configuration|Singleton|ApplicationScoped|RequestScoped)\b'
provided: '^@(?:Provides|Bean)\b'
inherited_files: 'concerns/|(?:^|[/_])(?:base|abstract|application)[_.]'
unshared_files: '(?:^|/)(?:scripts?|bin|tools|tasks|config|hack)/|(?:^|/)(?:main\.go|settings\.py)$'
