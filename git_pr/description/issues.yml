# When a closing keyword in a commit message is not the author's own present claim.
# Patterns ignore case.

# Someone else's words: code, a quotation, a reverted subject, or the list under "Release notes:".
quoted: '(?m)^ *```(?s:.*?)(?:^ *```|\Z)|`[^`\n]*`|^[ \t]*>.*|^Revert ".*"|"[^"\n]*"|“[^“”]*”|「[^「」]*」|<blockquote>(?s:.*?)(?:</blockquote>|\Z)|(?<=:\n)\n?(?:(?: {4}|\t).*\n?)+|\b(?:release notes|change ?log|upstream|(?:its|their) (?:notes|changes|commits))\b.{0,80}:[ \t]*\n+(?:[ \t]*[-*+] .*\n?|[ \t]+\S.*\n?)+'

# What stands before the keyword in its sentence: a denial, a plan, or an account of the past.
before: '(?:\b(?:not|never|cannot|partially|partly|half|helps?|already|previously|later|eventually)|n[''’]t)(?: \w+)?$|\btodo\b[^.;]*$|(?:#\d+|\b[0-9a-f]{7,40}),? (?:which|that)(?: \w+)?$|\b(?:follow[ -]?ups?|(?:later|future|next|separate|another|subsequent|previous|earlier) (?:pr|pull request|commit|change|patch|release|version)s?)\b:?[^.,;:]*$|(?:\b(?:we|i)(?:[''’]ll| will| can| could| should| must)|\b(?:once|until|before|if) (?:we|i|they|upstream)|\b(?:needs?|needed|required|remains?|left|plans?|going|yet|steps?|groundwork|prerequisite) to)(?: \w+)?$'

# What stands after the issue's number.
after: '^[^.,;()]{0,20}\b(?:later|next time|eventually|partially|partly|in part|in (?:a|the) (?:follow[ -]?up|later|future|next|separate))\b|^\W*(?:partial(?:ly)?|partly|in part)\)|^ ?(?:は|も)?(?:別|後で|次の|今後)'
