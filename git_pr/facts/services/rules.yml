# What a request looks like in any language; each one's outside.yml names its own clients.

# Callees that send a request.
requests: '(?i:(?:rest|http)_?(?:client|service))(?:\(\))?\.(?i:get|post|put|patch|delete|send|execute|request)\w*$'
# Methods that send one if they belong to an HTTP client.
verbs: '(?i)^(?:get|post|put|patch|delete|head|send|request|execute|exchange|do)(?:_?(?:async|json|form|string|stream|bytes?|as|from|for|array|object|entity))*$'
# The first names of types that may be such a client; a language's `client_types` decides.
http_library: '\b(?=[A-Za-z])(?:\w*(?:Client|Session|Template|Instance)|(?i:\w*http\w*|axios|ky|got|faraday|excon|net|reqwest|requests|resty|urllib3))\b'
# Functions that send one if they are handed another host, or belong to a client class.
likely: '(?i)^_?(?:fetch\w*|(?:safe|http|proxied)_?(?:fetch|get|post)|get|post|put|patch|delete|request|(?:make|do|send|execute)_?(?:http_?)?request|(?:post|get)_?json|call_?api)$'
# Those of them that send one if they are handed any address.
senders: '(?i)(?:client|session|http|requests?|conn|connection|agent)(?:\(\))?\.\w+$|(?:^|[._])(?:(?:safe|http|proxied)_?(?:fetch|get|post)|fetch_?(?:with|json|url)\w*|(?:make|do|send)_?(?:http_?)?request|(?:post|get)_?json|call_?api)$'
method: '["'':](?i:get|post|put|patch|delete)["'']?' # as the first of its arguments
routers: '(?i)(?:^|\.)(?:app|router|server)$' # their `post` serves a request
address_name: '(?i)(?:url|\buri|endpoint|hook)\b'
# An address on a host that is chosen at run time.
remote_address: '(?i)^f?["''`]https?://[#$]?\{|^(?![:"''][\w.-]+["'']?$).*(?:api_?url|endpoint|hook_?url)'
own_host: 'localhost|127\.0\.0\.1|(?i:(?:web_?|\b|_)app|\bsite|nextauth|public)_?(?:URL|Url|url)\b|location\.origin|^window\.|import\.meta\.url'
own_path: '^(?:[\w ]+\()?["''`](?:\.?/|api/|\$\{(?:\w*(?i:base|root)\w*|(?i:api|server|backend)_?(?i:url))\}/(?!v\d))'

url: '["''`](https?://(?:[^\s/@"''`]*@)?)?((?:[a-z\d][a-z\d-]*\.)+[a-z]{2,})(?![\w.{$%-])((?:[:/][^\s"''`]*)?)'
api_url: '^api[.-]|apis?\.|^(?:hooks|graph|graphql|oauth\w*)[.-]|/(?:api|v\d|graphql|oauth2?|rest)(?:/|$|\?)'
api_host: '^api\.[\w.-]+\.(?:com|net|org|io)$|\.googleapis\.com$' # written without a scheme
no_service: '(?:^|\.)(?:example\.\w+|w3\.org|schema\.org|json-schema\.org|apache\.org|local|test|invalid)$|^(?:docs?|developers?)\.|/(?:docs?|wiki|issues|blob|reference)/|\.(?:png|jpe?g|svg|gif|css|woff2?)$'

# Names of what stands for a service, and of what an SDK does without one.
client_name: '(?i)(?:client|api|sdk|bot|bucket|gateway|service|provider|s3)(?:\(\))?$'
typed_client: '[a-z](?<!Fast)(?<!Open)(?<!open)(?<!Public)(?:API|Api|_api)(?:_?[cC]lient)?$' # a receiver, as generated clients are named
local_name: '(?:Error|Exception)$|^(?i:quote_?(?:ident|literal|name)|escape|format)|^(?:To)?(?:Array|Bool(?:ean)?|String|U?[Ii]nt\d*|Float\d*|ID|Ptr)$'
client_class: '(?:Http|HTTP|Api|API|Rest)\w*(?:Transport|Client|Provider|Sender|Caller|Proxy|Service)|[a-z](?:API|Api|Client|Gateway|Proxy|Notifier)$'

# Over words.
# What a changed line speaks of if it is part of the exchange.
exchange: '\b(?:request|response|resp|res|req|payload|body|headers?|status|url|uri|endpoint|params|parameters|json|timeout|query|data|ok|ssl|tls|proxy|retry|user agent|(?:connection|http|api) (?:error|exception))\b'
# Paths of files that exist to talk to a service, if they send a request at all.
client_paths: '\b(?:integrations?|connectors?|gateways?|notifiers?|providers?|clients?(?= \w+$)|api(?= \w+$)|fetcher)\b'
# Paths, and receivers, that are worth opening to see whether they send one.
wrapper_names: '\b(?:clients?|api|gateways?|providers?|proxy|integrations?|external|connectors?|notifiers?|web ?hooks?|http|fetch\w*|requests?|sdk)\b'
# Paths of code that sends or takes webhooks, and what its lines, or those of a file named for a
# service, speak of when they do.
webhook_paths: '\bweb ?hooks?\b'
message: '\b(?:payload|send|(?<!router )post|deliver\w*|dispatch|signature|headers?|body|json)\b'
# Parts of an integration that never talk to the service.
passive_paths: '\b(?:views?|view (?:controller|model)|screens?|activity|fragment|dialog|settings?|preferences?|forms?|icons?|components?|pages?|ui|presenters?|policy|policies|serializers?|admin|embeds?|errors?|exceptions?|config\w*|factory|factories)\b'
