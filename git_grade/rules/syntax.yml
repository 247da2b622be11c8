# What git grade recognises in the text of any language. Line breaks in a pattern are ignored.

keywords: |-
  and as async await break case catch class const continue def default defer do elif else elsif end
  ensure enum except export extends false False final finally fn for foreach from fun func function
  go if impl import in interface is let match mut new next nil none None not null or package pass
  private protected pub public raise range rescue return self static struct super switch then this
  throw true True try type undefined unless until val var void when while with yield

patterns:
  variable: ^\s*(?:(?:export|pub|const|let|var|val|final|mut)\s+)*\$?([A-Za-z_]\w*)(?:\s*:\s*[^=]+?)?\s+:?=\s.*[^,]$
  # A line that promises a fix or silences a tool.
  excuse: |-
    \b(?:TODO|FIXME|XXX|HACK|noqa|nosec|nolint|NOLINT|NOSONAR|nosemgrep|noinspection)\b|\b(?:todo|fixme)[:(]|(?:type|pyright): ?ignore|pylint: ?disable|pragma: no cover
    |eslint-disable|biome-ignore|@ts-(?:ignore|expect-error|nocheck)|(?:rubocop|standard|swiftlint):(?:disable|todo)|phpcs:ignore|@phpstan-ignore|shellcheck disable|lint:ignore
  suppression: ^\s*(?:@Suppress\w*\(.*\)|#!?\[(?:allow|expect)\(.*\)\]|#pragma warning disable.*|\[SuppressMessage.*\])\s*$
  assertion: \b(?:assert(?!\w*[\s(]+[Tt]rue\)?;?$)\w*|Assert\.\w+|expect(?!\(true\))|refute\w*|verify|should|must_\w+|raises|require\.\w+|t\.(?:Error|Fatal|Fail)\w*|XCTAssert\w*|EXPECT_\w+|ASSERT_\w+)\b
  skipped_test: \b(?:it|test|describe)\.(?:skip|todo)\b|\bx(?:it|describe|test)\b[\s(]|@(?:\w+\.)*(?:skip|xfail)\b|@Disabled|@Ignore|#\[ignore|\bt\.Skip|^\s*(?:skip|pending)\b(?!\s*[:=])
  condition: ^\s*\}?\s*(?:else )?(?:if|unless|elif|elsif|guard)\b|\s(?:if|unless)\s
  exit: \b(?:return|raise|throw|panic|abort\w*|continue|next|bail|exit|die)\b
  # A check that is one call or one decorator.
  check_call: (?i)^\s*(?:@|await |\$?(?:self|this)(?:\.|->)|before_action :)?(?:assert|authori[sz]e|authenticate|validate|verify|require_|require[A-Z]|ensure_?[a-z]|check_?(?:perm|auth|access)|login_required|permission_required|preauthorize)
  # A statement that only prints a fixed text, or is one.
  message: |-
    ^\s*(?:[\w.:]*(?:print|log|puts|echo|debug|info|warn)[\w.!]*[\s(]+(["']).*\1\)?;?|(["']).*\2;)\s*$
  # Code that can never run.
  never: ^\s*(?:if|while)\s*\(?\s*(?:false|False|0)\s*\)?\s*(?:[:{]|then|$)

# Faults that can be seen in a few lines. A fix that adds one is a regression, and an edit
# that mends one unasked is a proactive fix.
hazards:
  a swallowed error: except[^:\n]*:\s*pass\b|catch\s*(?:\([^)]*\))?\s*\{\s*\}|\.catch\(\s*\(\w*\)\s*=>\s*\{\s*\}\s*\)|rescue nil\b|if err != nil \{\s*\}
  a debugger stop: (?m)^\s*(?:debugger;?$|breakpoint\(\)|binding\.(?:pry|irb)|byebug$)|pdb\.set_trace\(
  disabled certificate checks: verify\s*=\s*False|InsecureSkipVerify:\s*true|rejectUnauthorized:\s*false|VERIFY_NONE
  a call of eval: (?<![\w.])eval\(
  a shell command built from text: shell\s*=\s*True|\bos\.system\(
  SQL built from text: (?i)(?:\bf["']|`)\s*(?:select|insert|update|delete)\b[^\n]*\b(?:where|values|set)\b[^\n]*\{|"(?:select|insert|update|delete)\b[^"\n]*\b(?:where|values|set)\b[^"\n]*(?:#\{|=\s*'?"\s*\+)
