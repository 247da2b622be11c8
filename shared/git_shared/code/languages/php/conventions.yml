dots_read_fields: true
blocks_share_locals: true
injected_types: '(?:Service|Repo|Repository|Queries|Manager|Interface|Factory|Handler)$'
concurrency: '\bpcntl_fork\b|\bnew \\?Fiber\b|\bCache::lock\b|\bConcurrency::\w+|\bHttp::pool\b|\bflock(?=\()|\blockForUpdate\b'
environment_reads: ['(?:\b(?:get)?env\(|\$_ENV\[)\s*["'']([A-Z][A-Z0-9_]+)["'']']

found:
  files: '(?:^|/)(?:config|routes|plugins|database)/'
  folders: '(?i)(?:^|/)(?:controllers?|commands|console|policies|providers|middleware|listeners|observers|jobs|notifications)/|Controller\.php$'
  names: '^(?:__\w+|(?:scope|boot|initialize)[A-Z]\w*|[gs]et\w+Attribute|handle|jsonSerialize)$'

packages:
  public_hosts: [packagist.org, repo.packagist.org]

tests:
  names: '([A-Z]\w*?)(?:Test|Spec|Cest)'
  cases:
    - '^[ \t]*(?:it|test)\(\s*(["''])(.+?)\1'
    - '^[ \t]*(?:public )?function (test\w+)'
    - '(?:#\[Test\]|@test\s+\*/)\s+(?:public )?function (?!test)(\w+)'
  runners:
    - {marker: tests/Pest.php, all: vendor/bin/pest, some: 'vendor/bin/pest {paths}'}
    # Where Composer does not install PHPUnit, only the project's script knows where it is.
    - {marker: composer.json, holds: '(?s)\A(?!.*"[\w-]+/phpunit[\w-]*"\s*:).*"test"\s*:', all: composer test}
    - {marker: composer.json, needs: phpunit.xml, holds: '(?s)\A(?!.*"require-dev")', all: phpunit}
    # Before version 10, PHPUnit runs only the first of several paths.
    - &phpunit {marker: phpunit.xml, beside: composer.json, all: vendor/bin/phpunit, some: 'vendor/bin/phpunit --filter {classes}', joined_by: '|'}
    - {<<: *phpunit, marker: phpunit.xml.dist}
    - {<<: *phpunit, marker: phpunit.dist.xml}
