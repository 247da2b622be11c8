# What the Risk detectors look for. A list of patterns holds alternatives; a folded string holds
# words. Patterns "over words" see a name or a line as lower-case words split by spaces.

migration:
  schema_files: '(?:^|/)(?:schema\.rb|structure\.sql|[\w.-]*schema[\w.-]*\.sql|[\w.-]*\.prisma)$'
  statements: '(?i)\b(?:create(?: unique| or replace| materialized)?|alter|drop) (?:table|index|view|trigger|policy|sequence|type)\b(?= +(?:if |concurrently |[`"''\[%{$]|\w+[._(]|\w+ ?(?:\(|add|drop|rename|alter|on |as |;|(?-i:(?<=[A-Z] )|$))|(?-i:(?<=[A-Z] )\w+["''`])))'
  operations:
    - '\b(?:create|drop|rename|change|add|remove|alter)_(?:table|columns?|index|reference|foreign_key|timestamps|\w*constraint)'
    - '\b(?:Add|Remove|Alter|Rename|Create|Delete)(?:Field|Model|Index|Constraint|UniqueTogether)\b'
    - '\b(?:create|drop|alter|rename|add|modify|remove)(?:Table|Column|Index|DataType|\w*Constraint)\b|\bschema\s*\.\w*[tT]able|\bSchema::'
  # Code that keeps its migrations in one file, or runs them from the models.
  runners: '\b(?:AutoMigrate|Migrator\(\)\.(?:Add|Drop|Alter|Create|Rename)\w+)\(|\bschema\.(?:table|(?:create|alter|drop|rename)Table\w*)\(|\b(?:op|queryInterface|queryRunner)\.(?:create|add|drop|alter|remove)\w+\('
  # Code that builds statements for others' databases, as an ORM does.
  toolkits: '(?i)adapter|dialect|backends?/|compiler|dumper|generator'

auth:
  paths: '\b(?:auth[nz]?|authenticat(?:e|ion|or)|authori[sz](?:e|ation|er)|log ?in|log ?out|sign ?in|oauth2?|oidc|openid|saml|sso|ldap|jwt|permissions?|(?<=app )policies (?=\w)|rbac|acl|(?<!type )guards?|web ?authn|passkeys?|mfa|totp|2 ?fa|two factor|passwords?(?! (?:field|input))|sessions controller|ability|security(?= (?:config\w*|filter|\w+$))|rls)\b'
  # Over words: paths that need no second sign.
  sure_paths: '\bauth(?:entication|orization)?\b'
  # Over words. Sure signs, wherever they stand.
  terms:
    - '\b(?:authenticate|authenticator|is authenticated|authentication (?:failed|error|classes|middleware|required)|authori[sz]er?|is authori[sz]ed|jwt(?! (?:secret|key))|bcrypt|argon2|scrypt|pbkdf2|web ?authn|totp|csrf|oidc|saml|row level security|create policy)\b'
    - '\b(?:check|has|have|require|requires|required|verify|ensure|assert|validate|skip) (?:\w+ )?(?:auth|login|logged in|permissions?|perms?|roles?|authority|admin|moderator|access|scopes?|mfa|password|authori[sz]ation)\b'
    - '\b(?:login|auth|permission|staff member|sudo mode) required\b|\b(?<!kind )permission (?:classes|denied)\b|\bpre authorize\b|\buse guards\b|\broles allowed\b|\bpermit all\b|\bpassword encoder\b|\bsecurity context holder\b|\bpolicy scope\b|\b(?:admins?|staff|owner) only\b|\b(?:log ?in|log ?out|sign ?in) user\b|\bis (?:mod or admin|admin or \w+)\b'
    - '\b(?:hash|compare|verify|check|set) password\b|\b(?:verify|validate|decode|sign|revoke|refresh) (?:\w+ ){0,3}(?<!page )token\b|\b(?<!set )(?<!http )basic auth\b'
  # Over words. Signs only where the line also tests something, or in a file about the subject.
  hints: '\b(?:auth|authori[sz]\w+|permitted|restrict|admins?|log ?in|log ?out|session|token|password|permissions?|perms?|roles?|credentials?|scopes?|cookie|unauthori[sz]ed|forbidden|is (?:admin|superuser|staff|mod|moderator|owner)|can (?:view|edit|update|delete|create|access|manage)|oauth2?|sso|mfa|otp)\b'
  refusals: '(?i)unauthori[sz]ed|forbidden|access_?denied|not_?(?:authori[sz]ed|permitted)|(?:[(,:]|\w=) ?40[13]\b'
  # Over words: lines that decide by who the user is, or say who it is.
  checks:
    - '\b(?:if|elif|elsif|unless)\b.*\b(?:is (?:site |super )?(?:admin|superuser|staff|moderator|owner|logged in|signed in)|(?:user|account|member) (?:is )?(?:admin|moderator|superuser|staff|role)|can (?:view|read|edit|write|update|delete|create|access|manage)\b.*\buser|user can)\b'
    - '^(?:\} )?(?:if|unless)\b.*\b(?:owner|author|user|creator|created by)(?: id)? (?:current user|request user|req user|session user)\b'
    - '^(?:skip )?before (?:action|filter) (?:require \w*\s?(?:user|account|owner)|logged in|signed in|correct user|admin)\b'
    - '^(?:req session (?:user|regenerate|destroy)|(?:login|logout) request|reset session$)|\bunless can\b'
  # Over words: the names of functions, the paths of code that guards requests, commit subjects.
  functions: '\b(?:auth[nz]?|authenticate|authorize|log ?in|log ?out|sign ?in|permissions?|password(?!.* e?mail)|(?:refresh|revoke|validate|verify) (?:\w+ )?session)\b|^can (?:view|edit|update|delete|create|access|manage)\b'
  gates: '\b(?:middlewares?|interceptors?|filter|security)\b'
  messages: '\b(?:auth[nz]?|authenticat\w+|(?:un)?authori[sz]\w+|log ?in|log ?out|sign ?in|permissions?|privileges?|access (?:control|tokens?|checks?|to)|(?:only|non) (?:allow )?(?:admins?|mod\w*)|(?:user|login) sessions?|passwords?|2 fa|mfa|oauth2?|sso|oidc|csrf|jwt)\b'

payment:
  paths: '\b(?:payments?|billing|invoices?|stripe|paypal|braintree|refunds?|payouts?)\b'
  sure_paths: '\b(?:payments?|billing)\b'
  terms:
    - '\b(?:stripe|paypal|braintree|adyen|razorpay|chargebee|payjp|payment ?intents?|checkout sessions?)\b'
    - '\b(?:charge|refund|capture|process|create) (?:card|customer|payment|charge|refund|invoice)\b'
  hints: '\b(?:payments?|charge|refund|invoice|subscription|billing|checkout)\b'
  refusals: '(?i)payment_?required|\b402\b'
  checks: '\b(?:if|unless)\b.*\b(?:payment|invoice) (?:status|failed|succeeded|paid)\b'
  functions: '\b(?:payments?|refund|invoice|payout)\b'
  gates: '\b(?:webhooks?|checkout|subscriptions?)\b'
  messages: '\b(?:payments?|billing|refunds?|invoices?|stripe|paypal)\b'

signatures:
  # Decorators of classes whose constructors a container calls.
  injected: '^@(?:Injectable|Controller|Component|Service|RestController|Repository|Resolver|Module|Processor|Directive|Pipe|Inject|Autowired|Configuration|Singleton|ApplicationScoped|RequestScoped)\b'
  provided: '^@(?:Provides|Bean)\b'
  inherited_files: 'concerns/|(?:^|[/_])(?:base|abstract|application)[_.]'
  unshared_files: '(?:^|/)(?:scripts?|bin|tools|tasks|config|hack)/|(?:^|/)(?:main\.go|settings\.py)$'

compatibility:
  # Records that a caller fills in.
  argument_types: '(?:Props|Params|Options|Args|Input)$'
  loose_types: any unknown object Any
  # Languages whose compiler holds a caller to the declared types.
  typed_languages: go rust java

secrets:
  # Over words: the end of a name that holds a credential.
  names: '^(?!enable|disable|has |use |is |allow|require|show|hide|invalid|missing|no |err |error |(?:reset|change|forgot|update|set|get|confirm|wrong|incorrect|clear|fetch|create|delete|remove) (?:password|token)$).*\b(?:secrets?|password|passwd|passphrase|pass|credentials?|dsn|apikey|salt|(?<!page )(?<!next )(?<!csrf )(?<!max )token|(?:\w*api|secret|private|access|signing|encryption|license|master|auth|app|client|service|account|ssh|hmac|deploy) keys?)(?: (?:file|id|base|hash))?$|^(?:api key|secret key) \w'
  # Over words: a key that is read from the environment is a credential, unless it is one of these.
  lookup_keys: '\b(?:cache|public|publishable|site|storage|partition|primary|sort|routing|idempotency|redis|header|project|object|prefix) key$'
  environment: '(?i:env)\w*[.(\[:]'
  # The group that matches is a setting's name.
  settings:
    - '\bsecrets\.([A-Z]\w+)'
    - '\bRails\.application\.credentials\.dig\(:\w+, :(\w+)'
    - '(?<!["''])\b\w*?(?i:env|environ|credentials|secrets|config|setting|conf|cfg)\w*(?:\.get\w*|\.fetch|\.dig|::var)?(?:\.|[(\[]\s*["'':])([A-Za-z_][\w.]+)'
    - '\$\{([\w.-]+)'
    - '\b(?:viper|ko|koanf)\.\w*String\("([\w.]+)'
    - '\b([A-Z][A-Z\d_]+)(?=[\w, ]*\} = [\w.]*env\b)'
    - '(?<![\w.])([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)["'']?\s*(?:[:=](?!=)|["''])'
  # In files that define settings, any key will do.
  setting_files: '(?i)(?:^|[/._-])(?:config|configuration|settings|options|env|environments?|application|values|keys)(?:[/._-]|$)'
  keys: '^\s*(?:[a-z]+ )*["'']?([\w.-]+)["'']?(?:\s*[:=]|\s+\*?[sS]tring\b)'
  provided: GITHUB_TOKEN GH_TOKEN
  # A value with both letters and digits, or any word given to the name `secret`.
  literal: '\b([\w-]{1,80})["'']?\s*(?::=|=>|[:=])\s*["''](?:(?=[^"'']{0,200}\d)(?=[^"'']{0,200}[A-Za-z])[\w+/=!@#%^&*-]{12,200}|(?<=\bsecret: ["''])[\w-]+)["'']'
  placeholders: '(?i)example|dummy|change|your|xxxx|test|fake|sample'

external:
  # Callees that send a request.
  requests:
    - '^(?:window\.|globalThis\.)?fetch$|^(?:this\.)?(?:axios(?:Instance)?|got|ky|superagent|needle|ofetch)(?:\.(?:get|post|put|patch|delete|request|head|create))?$|^request\.(?:post|put)$|^https?\.(?:get|request)$'
    - '(?:^|\.)(?:requests|httpx|aiohttp|urllib3|curl)\.(?:get|post|put|patch|delete|head|request|stream|\w*Session|\w*Client)$|(?:^|\.)urlopen$'
    - '^http\.(?:Get|Head|Post|PostForm|NewRequest\w*)$|(?i:client)(?:\(\))?\.Do$'
    - '^(?:reqwest|ureq|surf)\b|(?i:client|http|client::new|build)(?:\(\))?\??\.(?:get|post|put|patch|delete|head|request)\(\)(?:\.\w+\(\))*\.send$'
    - '(?i:rest_?template|web_?client|rest_?client|http_?client|http_?service)\.(?i:get|post|put|patch|delete|exchange|send|execute|new_?call|request)\w*$|^Http(?:Request\.newBuilder|Get|Post|Put)$|\.newCall$|BodyHandlers\.\w+$|^Unirest\.|[cC]lient(?:\(\))?\.target$|\.openConnection$'
    - '^(?:Net::HTTP\w*(?:::\w+)?|Faraday|HTTParty|RestClient|HTTP|HTTPX|Excon|Typhoeus)\.\w+$|^URI\.open$|^Request\.new\(\)\.perform$|^faraday\.\w+$'
  # Callees that send one if the code around them names another host.
  wrappers: '(?i)(?:^|[._])(?:fetch\w*|(?:safe|http|proxied)_?(?:fetch|get|post)|get|post|put|patch|delete|request|make_?(?:http_?)?request|do_?request|send_?request|post_?json|get_?json|execute_?request|call_?api)$'
  # Those of them that send one if they are handed an address.
  senders: '(?i)(?:client|session|http|requests?|conn|connection|agent)(?:\(\))?\.\w+$|(?:^|[._])(?:(?:safe|http|proxied)_?(?:fetch|get|post)|fetch_?(?:with|json|url)\w*|(?:make|do|send)_?(?:http_?)?request|(?:post|get)_?json|call_?api)$'
  address_argument: '(?i)\w+[( ](?!["'':]\w+\b(?!:))[^()]*?(?:url|\buri|endpoint|hook)\b'
  declared_clients: '^@(?:FeignClient|RegisterRestClient|HttpExchange)\b'
  url: '(?:["''`]https?://(?:[^\s/@"''`]*@)?|Host: +")([a-z\d][a-z\d.-]*\.[a-z]{2,})((?:[:/][^\s"''`]*)?)'
  api_address: '^api[.-]|apis?\.|^(?:hooks|graph|oauth)\.|/(?:api|v\d|graphql|oauth2?|rest)(?:/|$|\?)'
  no_service: '(?:^|\.)(?:example\.\w+|w3\.org|schema\.org|json-schema\.org|apache\.org|local|test|invalid)$|^(?:docs?|developers?)\.|/(?:docs?|wiki|issues|blob|reference)/'
  # A call that is handed an address on a host chosen at run time.
  remote_argument: '(?i)\(\s*f?["''`]https?://[#$]?\{|(?:request\w*|post)\([^)]*(?:api_?url|endpoint|hook_?url)'
  own_address: 'localhost|127\.0\.0\.1'
  # A script that gives no host calls its own server.
  own_path: '\(\s*["''`](?:\.?/|api/|\$\{(?:\w*(?i:base|root)\w*|(?i:api|server|backend)_?(?i:url))\}/(?!v\d))'
  browser_files: '\.[jt]sx$|(?:^|/)(?:client|web|ui|frontend|static|public|assets|components|hooks|tracker)/'
  server_files: '(?:^|/)(?:server|backend|apps/api|workers?)/'
  # Over words: what a changed line speaks of if it is part of the exchange.
  exchange: '\b(?:request|response|resp|res|req|payload|body|headers?|status|url|endpoint|params|json|timeout|query|data|ok|ssl|tls|proxy|retry|user agent|(?:connection|http|api) (?:error|exception))\b'
  clients: '(?:Http|HTTP|Api|API|Rest)\w*(?:Transport|Client|Provider|Sender)|NotificationProvider$|[a-z]API$'
  # Files that exist to talk to a service, if they send a request at all.
  client_files: '(?i)(?:^|/)(?:integrations?|connectors?|gateways?|notifiers?|(?:notification-)?providers?)/'

sdks:
  packages:
    - '^(?:@?(?:aws-sdk|slack|sendgrid|octokit|google-cloud|azure|anthropic-ai|supabase|notionhq)/|(?:boto3|stripe|twilio|openai|anthropic|sendgrid|slack_sdk|googleapis|googleapiclient|google\.cloud|firebase-admin|braintree|mailgun|resend|octokit|yahoo-finance2|aws_sdk_\w+|apprise|plaid|discord(?:\.js)?|telegraf|tweepy|postmark|algoliasearch|cloudinary|@mailchimp)\b|github\.com/(?:aws/aws-sdk|stripe/|twilio/|slack-go/|google/go-github|sashabaranov/go-openai|openai/|minio/)|cloud\.google\.com/|google\.golang\.org/(?:api|genai)|com\.(?:amazonaws|stripe|twilio|sendgrid|google\.(?:cloud|firebase))\.|software\.amazon\.)'
    - '^(?:@(?:paypal|linear|hubspot|line|google|googlemaps|mistralai|ai-sdk|pinecone-database|gitbeaker|atproto|lemonsqueezy|paddle)/|(?:aws-sdk|github|gitlab|jira|telegram|firebase_admin|azure|minio|pusher|web-push|pywebpush|razorpay|mollie|geopy|spotipy|praw|cohere|groq|ollama|replicate|litellm|mailjet|node-mailjet|twitter-api-v2|node-telegram-bot-api|octocrab|rusoto_\w+|async_openai|teloxide)(?:$|[/:]|\.(?!com/))|github\.com/(?:Azure/azure-sdk|xanzy/go-gitlab|bwmarrin/discordgo|go-telegram|sendgrid/|mailgun/|anthropics/)|com\.(?:azure|slack|paypal|aliyun|openai)\.|org\.kohsuke\.github)'
  # The last group that matches is the service.
  callees:
    - '^(?:self\.|this\.)?((?i:aws|stripe|twilio|octokit|openai|plaid|sendgrid|braintree)|Slack|(?!Redis|Mysql|Mongo|Dalli)[A-Z]\w+(?=(?:::\w+)*::Client\.))(?:::|\.)'
    - '^(?:\w+\.|@)?_?((?i:github|gitlab|slack|discord|telegram|twitter|stripe|paypal|twilio|openai|anthropic|s3|ses|sqs|sns|google|youtube|spotify|jira|notion|mailgun|sendgrid|dropbox|shopify|hubspot|salesforce|zendesk))_?(?i:client|api|sdk)(?:\(\))?\.'
    - '^(?:self|this|\w)\._?(s3|ses|sqs|sns)\.'
  clients: '(?i)client|api|bot|s3|bucket|sdk'
  # The project's modules that wrap a service.
  wrappers: '(?:^|[/.])(?:api|clients|integrations|external)[/.](?!errors?|models?|schemas?|utils?|serializers)[\w-]+$'
  # The arguments of a client's constructor.
  keyed: '(?i)[^,()]*api_?key\b'
  # What an SDK does without its service.
  local: '(?:Error|Exception)$'

deletion:
  statements: '\b(?:DELETE\s+FROM|DROP\s+(?:TABLE|COLUMN)|TRUNCATE(?: TABLE)?(?= +["`\w]))\b|\b(?:delete from(?= \w+(?: where|["''`;]|$))|drop (?:table|column))\b|(?<=\(&:)(?:destroy|delete)(?:_all)?\b'
  # A dropped column may have been copied elsewhere first.
  columns: '(?i)column|field'
  sure_callees:
    - '^(?!(?:this\.)?\$?api\.)(?:.*\.)?(?:destroy_all|delete_all|destroy_by|delete_by|deleteMany|delete_many|deleteOne|deleteAll\w*|deleteById|destroy!|drop_table|drop_column|remove_columns?|dropTable\w*|dropColumns?|DeleteModel|RemoveField)$'
    - '\.objects\b.*\.delete$|(?:filter|filter_by|exclude|all|[wW]here(?:In|Not|Null)?|Unscoped)\(\)\.(?i:del|delete)$|\bprisma\w*(?:\.client)?\.\w+\.delete$|^diesel\.delete$|(?:^|\.)(?:session|db|DB|tx|em|entityManager)\.(?:delete|Delete|remove)$'
  likely_callees: '^(?!(?:store|storage)\.delete$).*(?i:(?:store|(?<!local)(?<!session)(?<!async)storage|db|dao|repo|repos|repository|queries|mapper|\btr?x)(?:\(\))?(?:\.\w+)?\.(?:delete|remove|purge)(?!d(?-i:[^a-z]|$))\w*)$|^R\.trash$|^(?:sq\.|squirrel\.)?Delete$|(?:^|\.)deleteFrom$|^[A-Z][a-z]\w+\.(?:findByIdAnd(?:Delete|Remove)|findOneAnd(?:Delete|Remove)|destroy)$|delete_by_id$|(?:(?<![cC]ache)[sS]ervice|\bcore|\bmodels?)\.(?:[dD]elete|[pP]urge|[dD]estroy)(?:[A-Z_]\w*)?$'
  # What deletes a row in a language whose ORM names it so.
  row_callees:
    python: '^(?!self\.client|client|requests|httpx|cache|router|app)[\w.]+\.delete$|^delete$'
    ruby: '\.(?:destroy|purge|purge_later)$'
    rust: '^[A-Z]\w+\.delete\w*$|^(?!web|client)\w+\.delete$'
  # What deletes a row if it is awaited.
  awaited_callees: '(?i)^(?!.*(?:session|cache|client|browser|page|queue|job|worker|pool|server|socket|stream|container|knex|\bfs\w*|\bdb)\.\w+$)[\w.]+\.(?:destroy|remove)$'
  file_callees: '^(?:os\.(?:Remove|RemoveAll|remove|unlink)|shutil\.rmtree|(?:std::)?fs\w*\.(?:unlink|rm|remove_file|remove_dir_all)(?:Sync)?|Files\.delete\w*|FileUtils\.rm\w*|File\.(?:delete|unlink))$'
  scratch: '(?i)te?mp|defer|cache|sock|lock|pid'
  rollback: '(?i)^(?:down|downgrade|rollback|reverse\w*|backwards?|undo\w*)$'
  rollback_files: '(?:^|[/._])down\.\w+$'
  rollback_mark: '(?i)^\s*--\s*(?:\+goose |\+migrate |migrate:)down'

production:
  sure_paths: '(?:^|[/._-])prod(?:uction)?(?:[/._-]|$)'
  paths:
    - '(?:^|/)(?:dockerfile|containerfile|procfile|caddyfile|(?:fly|netlify|wrangler|railway)\.toml|vercel\.json|(?:render|serverless)\.ya?ml|nginx[^/]*\.conf)$'
    - '\.tf$|\.tfvars$|(?:^|/)(?:k8s|kubernetes|helm|charts|kustomize|deploy|deployments?|ansible|infra)/|(?:^|/)deploy[^/]*\.(?:ya?ml|rb|sh)$'
  elsewhere: '(?:^|[/._-])(?:dev|development|local|test|staging|examples?|sample|devcontainer)(?:[/._-]|$)'
