collaborators: '[a-z](?:Service|Repository|Repo|Client|Gateway|Dao|DAO|Database|Mailer|Connection)$'
# Classes and files whose job is to wire others together.
wiring: '(?i)factory|container|module|config|builder|provider|main|bootstrap|app$|application$'
fallback: '\?\?|\|\||\bor\b|\bif\b| \? '
