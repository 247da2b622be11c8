packages:
  public_hosts: [packagist.org, repo.packagist.org]

tests:
  names: '([A-Z]\w*?)(?:Test|Spec)'
  cases: ['^[ \t]*(?:it|test)\(\s*(["''])(.+?)\1']
  runners:
    - {marker: phpunit.xml, all: vendor/bin/phpunit}
    - {marker: phpunit.xml.dist, all: vendor/bin/phpunit}
