"""Every GraphQL query of ours. The tests validate each against GitHub's published schema."""

_PAGE = "pageInfo { hasNextPage endCursor }"
_COMMENTS = _PAGE + " nodes { body state author { __typename login } originalCommit { oid } }"

THREADS = f"""
query ReviewThreads($owner: String!, $name: String!, $number: Int!, $endCursor: String) {{
  repository(owner: $owner, name: $name) {{
    pullRequest(number: $number) {{
      reviewThreads(first: 100, after: $endCursor) {{
        {_PAGE}
        nodes {{
          id path diffSide startDiffSide originalLine originalStartLine
          isResolved resolvedBy {{ login }}
          comments(first: 100) {{ {_COMMENTS} }}
        }}
      }}
    }}
  }}
}}"""

MORE_COMMENTS = f"""
query ReviewThreadComments($id: ID!, $endCursor: String) {{
  node(id: $id) {{
    ... on PullRequestReviewThread {{ comments(first: 100, after: $endCursor) {{ {_COMMENTS} }} }}
  }}
}}"""

REVIEWS = f"""
query ReviewBodies($owner: String!, $name: String!, $number: Int!, $endCursor: String) {{
  repository(owner: $owner, name: $name) {{
    pullRequest(number: $number) {{
      reviews(first: 100, after: $endCursor) {{
        {_PAGE}
        nodes {{ body state author {{ login }} commit {{ oid }} }}
      }}
    }}
  }}
}}"""
