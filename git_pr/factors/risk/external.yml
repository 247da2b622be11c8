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
