folders: '(?:^|[/._])(?:utils?|helpers?|lib|shared|common|core|support)(?:[/._]|$)|(?:utils?|helpers?)\.\w+$'
most_definitions: 2 # more functions of one name are a convention
least_tokens: 20
same_body: 0.9
similar_body: 0.5
