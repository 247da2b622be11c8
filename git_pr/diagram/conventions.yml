# What a file's path says about its layer and shape. Patterns ignore case; the first match wins.

layers:
  datastore: '(^|/)(migrations|db|database|prisma|storage|queries|dao|repositories|persistence)/|(^|/)(db|database|prisma|redis|clickhouse|kafka)\.\w+$|\.(sql|prisma)$|(repository|dao)(impl)?\.\w+$'
  api: '(^|/)(pages|app)/api/|(^|/)(route|routes|router|urls|views|middleware|api|serializers)\.(?!tsx|jsx)\w+$'
  frontend: '(viewcontroller|view|activity|fragment|screen)\.(swift|kt|java)$|(^|/)(ui|presentation)/.*\.(swift|kt|java)$|\.([jt]sx|vue|svelte|astro|html?|erb|haml|slim|hbs|ejs|jinja2?|s?css|sass|less)$|(^|/)(components?|frontend|renderer|ui|static|assets|templates|javascript|hooks)/.*\.[cm]?[jt]s$'
  domain: '(^|/)(models?|services?|domain|entities)[/.]'

# Looked at after the rules above. A file that declares a route is in the API layer too.
api_directories: '(^|/)(api|apis|controllers?|handlers?|routes|routers?|endpoints|middlewares?|resolvers|views|commands)/|(controller|handler|resolver)s?\.(?!swift)\w+$'

# Matched against the path, then against `#` and the name of a definition.
shapes:
  event: '(^|/)(webhooks?|cron|crons|jobs|schedulers?)[/.]|[_.-](webhook|cron|job)\.\w+$|#(handle|on|receive)_?\w*webhook'
  guard: '(^|/)(middlewares?|guards?|policies|permissions|interceptors?)[/.]|(middleware|guard|interceptor|_policy)\.\w+$|#\w*(middleware|guard)$'
  endpoint: '(^|/)app/(.*/)?page\.[jt]sx?$|_controller\.rb$'

# In a file of jobs or webhooks, the functions that the event runs.
entry: '^(perform|run|handle|execute|call|invoke|receive|process|do_?work|on(?-i:[A-Z_])|post$)'

event_decorators: '@(\w+\.)*(shared_task|periodic_task|task|receiver|Scheduled|Cron|EventListener|OnEvent|(Kafka|Rabbit|Jms|Sqs)Listener)\b'

# File names that mean little without their directory.
bare_names: '^(index|main|mod|lib|__init__|page|route|layout|types?|utils?|views?|models?|urls|forms|base|api|http|client|config|handlers?|migration|transport|admin|service|common|shared|core|app)\.|\.(go|erb)$'

# File names that say nothing beside their route.
route_files: '(^|/)(route|page|\+server)\.\w+$'

# Unchanged code that everything uses, so that an arrow to it says little.
plumbing: '(^|/)(\w*utils?|helpers?|constants|types|errors?|log|logger|logging|i18n|locale|icons|response|request|format|text|settings|application_\w+)([/.]|$)'
