# What a file's path says about its layer and shape. Patterns ignore case; the first match wins.

# Only what nearly always holds. A file that declares a route is in the API layer, unless it is a page.
layers:
  api: '(^|/)(pages|app)/api/|(^|/)(urls|views)\.py$|(^|/)middlewares?[/.]|(^|/)views/.*\.py$|(^|/)controllers/.*\.(rb|php|cs|py|exs?)$|controller\.(php|rb)$|(^|/)\+server\.\w+$'
  frontend: '(?-i:(ViewController|View|ViewModel|Activity|Fragment|Screen))\.(swift|kt)$|(^|/)(ui|views?|presentation)/.*\.(swift|kt)$|(^|/)app/(views|components)/.*\.rb$|\.([jt]sx|vue|svelte|astro|html?|erb|haml|slim|hbs|ejs|twig|jinja2?|s?css|sass|less|component\.ts|blade\.php)$|(^|/)(components?|composables|frontend|ui|static|assets|javascript|resources/js)/.*\.[cm]?[jt]s$|/use(?-i:[A-Z])\w+\.[jt]s$'
  datastore: '(^|/)(db|prisma|dao)/.*\.(?![jt]s$)\w+$|\.(sql|prisma)$|dao(impl)?\.\w+$'

# Other code shares one frame, which is called Domain only if all of it lies here.
domain: '(^|/)(models?|services?|domain|entities|use_?cases?)[/.]'

# Matched against the path, then against `#` and the name of a definition.
shapes:
  event: '(^|/)(webhooks?|cron|crons|jobs|schedulers?)[/.]|[_.-](cron|job)\.\w+$|#(handle|on|receive)_?\w*webhook'
  guard: '(^|/)(middlewares?|guards?|policies|interceptors?)[/.]|(middleware|\.guard|interceptor)\.\w+$|#\w*middleware$'
  endpoint: '(^|/)app/(.*/)?page\.[jt]sx?$|_controller\.rb$'

# In a file of jobs or webhooks, the functions that the event runs.
entry: '^(perform|run|handle|execute|call|invoke|receive|process|do_?work|on(?-i:[A-Z_])|post$)'

event_decorators: '@(\w+\.)*(shared_task|periodic_task|task|receiver|Scheduled|Cron|EventListener|OnEvent|(Kafka|Rabbit|Jms|Sqs)Listener)\b'

# File names that mean little without their directory.
bare_names: '^(index|main|mod|lib|__init__|page|route|layout|types?|utils?|views?|models?|urls|forms|base|api|http|client|config|handlers?|migration|transport|admin|service|common|shared|core|app)\.|\.(go|erb)$'

# File names that say nothing beside their route.
route_files: '(^|/)(route|page|\+server)\.\w+$'

# Unchanged code that everything uses, so that an arrow to it says little.
plumbing: '(^|/)(\w*utils?|helpers?|constants|types|errors?|log|\w*logger|logging|i18n|locale|icons|response|request|format|text|settings|application_\w+)([/.]|$)'
plumbing_names: '(error|exception|logger|logging|\.log)$|^(log|logger|i18n|t|cn|_+|tr|gettext\w*|use(translations?|i18n))(\.|$)'
