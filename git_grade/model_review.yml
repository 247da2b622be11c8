# What the optional model is asked. Sizes are in characters.

task: >-
  You check whether code changes fixed the findings of a code review. Each finding is followed by
  the code: "+" marks an added line, "-" a removed one, and the numbers are those of the new file.
  Give one opinion for each finding. The verdict is PASS if the code now does what the finding asks,
  PARTIAL if it does some of it, and MISS if it does not. A comment that claims a fix is not a fix.
  Give the file and number of the line that decides it, and as feedback one or two sentences of
  judgement on the approach. Put names from the code in backticks. Give no link and no score.
findings_per_question: 5
most_findings: 30
room_for_a_finding: 1500
room_for_its_code: 3000
room_for_its_effects: 600
most_files_per_finding: 3
