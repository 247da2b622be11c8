dialects:
  - name: php
    grammar: php
    suffixes: [.php, .phtml]
    # From a tag to the `?>` that is in no string or block comment.
    embedded: |-
      (?sx)(<\?(?:php\b|=)(?>(?:
        [^'"/\#<?]++ | '(?>(?:[^'\\]|\\.)*)' | "(?>(?:[^"\\]|\\.)*)" | /\*.*?\*/
        | (?://|\#(?!\[))(?>(?:[^\n?]|\?(?!>))*) | <<<[ ]*['"]?(\w+).*?\n\s*\2\b | (?!\?>).
      )*)(?:\?>)?)
comments: slashes_or_hash
manifests: {'composer\.json': composer}
