folders: '(?:^|[/._])(?:utils?|helpers?|lib|shared|common|core|support)(?:[/._]|$)|(?:utils?|helpers?)\.\w+$'
most_definitions: 2 # more functions of one name are a convention
most_copies: 6 # or if their bodies are alike, more than this
least_namesake_tokens: 10
least_tokens: 20
same_body: 0.9
like_body: 0.65 # under the same name
similar_body: 0.5 # under the name of a public helper
