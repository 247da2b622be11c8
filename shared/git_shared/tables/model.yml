# What the optional model is asked. Sizes are in characters.

description:
  task: >-
    You write the title and overview of a pull request for a busy reviewer, in {language}.
    Translate the commit messages where they are in another language.
    The title is one short line with no prefix such as "feat:".
    The overview is two to four plain sentences: what changes and, only if a commit says so, why.
    Put names from the code in backticks, spelled as in the diff. State nothing that the material
    does not show, never say that tests ran, and give no link and no score.
    Under "design", list clear design faults in the added lines, each with its file, the number of a
    line marked "+", and a short reason in {language}; most changes have none. The faults are:
    {factors}
  languages: {ja: Japanese, en: English}
  factors:
    over_abstraction: generality that nothing uses yet
    tight_coupling: a dependency built in place, so that a test cannot replace it
    naming_drift: a name or location unlike those around it
  room_for_commits: 5000
  room_for_file_list: 3000
  room_for_diff: 15000
  least_room_for_a_file: 1000

second_opinion:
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
  most_files_per_finding: 3
