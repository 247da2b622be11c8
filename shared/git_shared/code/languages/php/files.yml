dialects:
  - name: php
    grammar: php
    suffixes: [.php, .phtml]
    # From a tag to the `?>` that is in no string or block comment.
    embedded: |-
      (?sx)(<\?(?:php\b|=)(?>(?:
        [^'"/\#<?]++ | '(?>(?:[^'\\]|\\.)*)'? | "(?>(?:[^"\\]|\\.)*)"? | /\*.*?(?:\*/|\Z)
        | (?://|\#(?!\[))(?>(?:[^\n?]|\?(?!>))*) | <<<[ ]*['"]?(\w++).*?(?:\n[ \t]*\2\b|\Z) | (?!\?>).
      )*)(?:\?>)?)
comments: slashes_or_hash
manifests: {'composer\.json': composer}
roles:
  - {role: generated, names: [_ide_helper.php, _ide_helper_models.php, .phpstorm.meta.php]}
  - {role: config, suffixes: [.neon], names: [phpunit.xml.dist, rector.php]}
