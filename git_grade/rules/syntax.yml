# What no syntax tree says: tools' notes, and the words of test frameworks. Line breaks in a pattern are ignored.

keywords: |-
  and as async await break case catch class const continue def default defer do elif else elsif end
  ensure enum except export extends false False final finally fn for foreach from fun func function
  go if impl import in interface is let match mut new next nil none None not null or package pass
  private protected pub public raise range rescue return self static struct super switch then this
  throw true True try type undefined unless until val var void when while with yield

patterns:
  # A line that promises a fix or silences a tool.
  excuse: |-
    \b(?:TODO|FIXME|XXX|HACK|noqa|nosec|nolint|NOLINT|NOSONAR|nosemgrep|noinspection)\b|\b(?:todo|fixme)[:(]|(?:type|pyright): ?ignore|pylint: ?disable|pragma: no cover
    |eslint-disable|biome-ignore|@ts-(?:ignore|expect-error|nocheck)|(?:rubocop|standard|swiftlint):(?:disable|todo)|phpcs:ignore|@phpstan-ignore|shellcheck disable|lint:ignore
  promise: (?i)\b(?:todo|fixme|xxx|hack)\b
  suppression: ^\s*(?:@Suppress\w*\(.*\)|#!?\[(?:allow|expect)\(.*\)\]|#pragma (?:warning|\w+ diagnostic)\b.*|\[SuppressMessage.*\])\s*$
  assertion: \b(?:assert(?!\w*[\s(]+[Tt]rue\)?;?$)\w*|Assert\.\w+|expect(?!\(true\))|refute\w*|verify|should|must_\w+|raises|require\.\w+|t\.(?:Error|Fatal|Fail)\w*|XCTAssert\w*|EXPECT_\w+|ASSERT_\w+)\b
  skipped_test: \b(?:it|test|describe)\.(?:skip|todo)\b|\bx(?:it|describe|test)\b[\s(]|@(?:\w+\.)*(?:skip|xfail)\b|@Disabled|@Ignore|#\[ignore|\bt\.Skip|^\s*(?:skip|pending)\b(?!\s*[:=])
  # A statement that only prints a fixed text, or is one.
  message: |-
    ^\s*(?:[\w.:]*(?:print|log|puts|echo|debug|info|warn)[\w.!]*[\s(]+(["']).*\1\)?;?|(["']).*\2;)\s*$
