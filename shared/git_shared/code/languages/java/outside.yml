requests:
  - '^Http(?:Request\.newBuilder|Get|Post|Put)$|(?:^|\.)newCall$|BodyHandlers\.\w+$|^Unirest\.|[cC]lient(?:\(\))?\.target$|\.openConnection$'
  - '(?i:rest_?template|web_?client)\.(?:get|post|put|patch|delete|exchange|execute)\w*$'
client_types: ['^(?:RestTemplate|RestClient|WebClient|(?:Ok|Closeable)?HttpClient)$']
declared_requests:
  - '^@(?:FeignClient|RegisterRestClient|(?:Http|Get|Post|Put|Delete)Exchange)\b|^@(?:GET|POST|PUT|PATCH|DELETE)\("'

models: ['@(?:Table|Entity)\((?:name\s*=\s*)?["''](\w+)']
deletes: ['(?:^|\.)(?:deleteAll\w*|deleteById)$|(?:^|\.)(?:em|entityManager)\.remove$']
file_deletes: ['^Files\.delete\w*$']
