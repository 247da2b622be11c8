collaborators: '^Client$|\w(?:Service|Repository|Repo|Client|Gateway|Dao|DAO|Database|Mailer|Connection)$'
# Classes and files whose job is to wire others together.
wiring: '(?i)factory|container|module|config|builder|provider|main|bootstrap|app(?:lication)?(?:\.|$)'
makers: '(?i:create|build|make|new|get|init|setup|provide|register|connect|open)(?![a-z]|AI)'
fallback: '\?\?|\|\||\bor\b|\bif\b| \? '
